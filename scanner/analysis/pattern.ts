/** A template's alternatives, which may be laid out over several lines. */
function source(strings: TemplateStringsArray, parts: (string | RegExp)[]): string {
  const filled = parts.map((part) => (typeof part === "string" ? part : `(?:${part.source})`));
  return String.raw(strings, ...filled)
    .replace(/\n\s*/g, "")
    .replaceAll("\\`", "`");
}

/** Ignores case. Keep every repetition bounded, or unable to restart inside its own match: the text is hostile. */
export const pattern = (strings: TemplateStringsArray, ...parts: (string | RegExp)[]): RegExp =>
  new RegExp(source(strings, parts), "i");

/** As `pattern`, for whole words. */
export const words = (strings: TemplateStringsArray, ...parts: (string | RegExp)[]): RegExp =>
  new RegExp(`\\b(?:${source(strings, parts)})\\b`, "i");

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
