import { parseBlocks } from "../../core/text/markdown.ts";

export interface Piece {
  text: string;
  /** The number, in the whole text, of its first line. */
  line: number;
}

const MAX_LINES = 50_000;
const MAX_CHARACTERS = 2 ** 21;
const OVERLAP = 4000;
const BREAK = /\r\n?|\n/g;

/** The line that opened the block of code in which these lines end, if they end in one. */
function openFence(lines: string[]): string | undefined {
  const last = [...parseBlocks(lines)].at(-1);
  return last?.kind === "code" && last.codeEnd === last.end ? lines[last.start]?.slice(0, 200) : undefined;
}

/** An encoded run is never cut, since its second part would not decode. */
function lengthOfPiece(text: string): number {
  let lines = 0;
  for (const { index } of text.slice(0, MAX_CHARACTERS).matchAll(BREAK)) if (++lines === MAX_LINES) return index;
  return MAX_CHARACTERS + (/^[\w+/=-]*/.exec(text.slice(MAX_CHARACTERS))?.[0].length ?? 0);
}

/**
 * Overlapping pieces of a long text. A line takes hundreds of bytes while it is analysed, so millions cannot be held at
 * once. With `keepsFences`, a piece that starts inside a block of code opens that block again.
 */
export function* piecesOf(text: string, keepsFences: boolean): Iterable<Piece> {
  let [rest, line, fence] = [text, 1, [] as string[]];
  for (;;) {
    const length = lengthOfPiece(rest);
    yield { text: [...fence, rest.slice(0, length)].join("\n"), line: line - fence.length };
    if (length >= rest.length) return;
    const lineStart = rest.slice(length - OVERLAP, length - OVERLAP / 2).indexOf("\n") + 1;
    const passed = rest.slice(0, length - OVERLAP + lineStart);
    const lines = passed.split(BREAK);
    const opening = keepsFences ? openFence([...fence, ...lines]) : undefined;
    [rest, line, fence] = [rest.slice(passed.length), line + lines.length - 1, opening ? [opening] : []];
  }
}
