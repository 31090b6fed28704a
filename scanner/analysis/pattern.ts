export const everywhere = (regex: RegExp): RegExp => new RegExp(regex.source, `${regex.flags}g`);

const WINDOW = 1200;
const OVERLAP = 300;

/** Overlapping pieces of a long text, so that no pattern's cost can grow faster than the text. */
export function windows(text: string): string[] {
  if (text.length <= WINDOW) return [text];
  const squeezed = text.replace(/\s+/g, " ");
  const pieces: string[] = [];
  for (let at = 0; at === 0 || at + OVERLAP < squeezed.length; at += WINDOW - OVERLAP) {
    pieces.push(squeezed.slice(at, at + WINDOW));
  }
  return pieces;
}
