import MarkdownIt, { type Token } from "markdown-it";
import { byContent } from "../util/memo.ts";

/** Lines `start` up to, and not including, `end`. Blank lines between blocks belong to none. */
export type Block = { start: number; end: number } & (
  | { kind: "paragraph" | "heading" }
  /** `info` follows the opening fence, in lower case. The code ends at `codeEnd`: the closing fence, if there is one. */
  | { kind: "code"; info: string; codeEnd: number }
);

/** Inline rules have the slow cases, and the rules for lists and quotes drop what is nested too deeply. */
const parser = new MarkdownIt("zero").enable(["fence", "heading"]);

/** A `#` with no title is a blank line of a comment more often than a heading. */
const MARKUP = /^[\s>]*(?=```|~~~|#+ \s*\S)/;

/**
 * A line as the parser gets it. An agent reads the raw text, so a fence or a heading counts at any indent, in a quote
 * and in an HTML comment. Of other lines it matters only which are blank, and leaving their words out halves the time.
 */
function unnested(line: string): string {
  const indent = MARKUP.exec(line)?.[0];
  return indent === undefined ? line.trim() && "text" : line.slice(indent.length).trimEnd();
}

/** The tokens of millions of lines would exhaust the heap, so the parser gets this many at a time. */
const BATCH_LINES = 1000;

/** The paragraphs, headings and fenced code in lines of Markdown, in linear time. */
export function* parseBlocks(lines: string[]): Iterable<Block> {
  // A block that one batch leaves open is opened again in the next, by its first line.
  let open: Block | undefined;
  for (let from = 0, to = 0; from < lines.length; from = to) {
    const reopened = open?.start;
    const opening = lines[reopened ?? -1] ?? "";
    // A very long first line, read again for every thousand lines, would take quadratic time.
    to = from + BATCH_LINES + Math.floor(opening.length / 100);
    const batch = [opening, ...lines.slice(from, to)];
    const tokens: Token[] = [];
    parser.block.parse(`${batch.map(unnested).join("\n")}\n`, parser, {}, tokens);
    open = undefined;
    for (const { type, map, info, content } of tokens) {
      if (!map || type === "inline") continue;
      const [first, end] = [from + map[0] - 1, from + map[1] - 1];
      const start = first < from ? (reopened ?? first) : first;
      const block: Block =
        type === "fence"
          ? { kind: "code", start, end, info: info.trim().toLowerCase(), codeEnd: first + content.split("\n").length }
          : { kind: type === "heading_open" ? "heading" : "paragraph", start, end };
      if (to < lines.length && (block.kind === "code" ? block.codeEnd : end) === to) open = block;
      else yield block;
    }
  }
}

export interface BlockText {
  text: string;
  /** The first word after the opening fence, in lower case ("" for none). Absent on prose. */
  language?: string;
}

function cutIntoBlocks(markdown: string): BlockText[] {
  const lines = markdown.split(/(?<=\n)/);
  const texts: BlockText[] = [];
  let first: Block | undefined;
  let end = -1;
  const cutAt = (line: number): void => {
    const text = lines.slice(first?.start, line).join("");
    if (line > 0) texts.push(first?.kind === "code" ? { text, language: first.info.replace(/\s.*/s, "") } : { text });
  };
  for (const block of parseBlocks(lines)) {
    if (block.start !== end || block.kind === "code" || first?.kind === "code") {
      cutAt(block.start);
      first = block;
    }
    end = block.end;
  }
  cutAt(lines.length);
  return texts;
}

const MAX_CACHED_LENGTH = 100_000;
const cached = byContent(cutIntoBlocks, 512);

/** Cuts Markdown after blank lines and around fenced code. Joining the texts gives the input back. */
export const markdownBlocks = (markdown: string): readonly BlockText[] =>
  markdown.length > MAX_CACHED_LENGTH ? cutIntoBlocks(markdown) : cached(markdown);
