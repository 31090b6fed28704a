import { chunks } from "../core/util/collections.ts";

/** Lines of at most `width` characters, broken at a space, or else after a hyphen, plus or slash. Nothing is cut off. */
export function wrap(text: string, width: number): string[] {
  const pieces = text
    .split(/(?<= )/)
    .flatMap((word) => (word.trimEnd().length > width ? word.split(/(?<=[-+/])/) : [word]))
    .flatMap((piece) =>
      piece.trimEnd().length > width ? chunks([...piece], width).map((part) => part.join("")) : [piece],
    );
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && (last + piece).trimEnd().length <= width) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
