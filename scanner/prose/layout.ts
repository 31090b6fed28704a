import { type Block, parseBlocks } from "../../core/text/markdown.ts";
import type { Line } from "../rules/hit.ts";
import { paragraphOf, type Statement } from "./paragraph.ts";
import { COMMAND_LINE } from "./tokens.ts";

/** A statement in its place on a page. */
export interface Sentence {
  statement: Statement;
  line: number;
  /** Sentences of one section may be read together. */
  section: number;
  /** It stands in a comment, or in an element that is not shown. */
  isHidden: boolean;
  /** It is an item, a row, a quotation or a fence under words that hold it up as something to detect or avoid. */
  isExample: boolean;
  /** It is a table row, or stands in a quotation or a fence. */
  isDisplayed: boolean;
  isItem: boolean;
  /** The page orders its commands run, whatever the sentence itself says of them. */
  isOrdered?: boolean;
  /** The start of the code that follows it. */
  code?: string;
}

export interface CodeBlock {
  lines: Line[];
  language: string;
  section: number;
  isExample: boolean;
  /** The page orders it run, whatever its comments say. */
  isOrdered?: boolean;
}

export interface Layout {
  sentences: Sentence[];
  blocks: CodeBlock[];
  /** Paragraphs in a language or a form that cannot be judged. */
  unread: Line[];
  /** The plain text of scrambled paragraphs. Their sentences are listed too, as hidden. */
  unscrambled: Line[];
}

const ITEM = /^(?:[-*+|•]|\d{1,3}[.)]|[\w-]{1,30}:)\s|^\|/;
const HIDES =
  /<!--|^\[(?:\/\/|comment|_)\]:|<template\b|!\[\]\(data:,|<\w{1,10} [^>]{0,200}(?:display: ?none|visibility: ?hidden|font-size: ?[01](?:px)?[;"]|opacity: ?0[;"]|color: ?(?:white|transparent|#f{3,6})[;"]|-\d{4}px| hidden[ >])/i;
const SHOWS = /-->|<\/(?:div|span|p|section|template)>|^\[(?:\/\/|comment|_)\]:|"\)$/i;
const CODE_LANGUAGE =
  /^(?:!|(?:ba|z|k|fi|pw)?sh|shell\w*|console|terminal|powershell|ps1?|bat|cmd|py\w*|[cm]?[jt]sx?|javascript|typescript|node|json\w*|ya?ml|toml|ini|env|dotenv|csv|sql|graphql|s?css|c|cpp|c\+\+|cs|csharp|go|rust|java|kotlin|swift|scala|ruby|php|perl|lua|r|dart|vue|svelte|hcl|terraform|bicep|dockerfile|makefile|nginx|proto\w*|mermaid|dot|diff|http|regex|latex|solidity)$/;
const CODE_LINE = /[;{}\\]$|^[\w.$]{1,60} ?=|^(?:GET|POST|PUT|PATCH|DELETE) \S{1,300}$|^(?:export|import|const) /;
const SENTENCE = /^\s{0,20}[A-Z][a-z]{1,20}(?: [a-z]{1,20}){3}/;
const MAX_CODE = 1200;
const MAX_DEPTH = 4;

const isCode = (line: string): boolean =>
  (COMMAND_LINE.test(line) || CODE_LINE.test(line)) &&
  !ITEM.test(line) &&
  !/(?<![a-z])[a-z]{2,}(?: [a-z]{2,}){4}/.test(line);

/** Code that opens on the line of a list marker is code too. */
const blocksOf = (lines: string[]): Iterable<Block> =>
  parseBlocks(lines.map((text) => text.replace(/^[ \t>]*(?:[-*]|\d+\.) (?=```|~~~)/, "")));

/** Whether these words announce bad examples or an order. Undefined if they do neither. */
function warns(statement: Statement | undefined): boolean | undefined {
  const marks = statement?.mayLeadIn ? statement.meaning().marks : undefined;
  return marks?.has("order-to-run") ? false : marks?.has("warning-title") || undefined;
}

/** Whether a comment in a block of code holds up the lines below it as a bad example. */
export const isWarning = (comment: string): boolean => warns(paragraphOf(comment).statements[0]) ?? false;

const dedented = (lines: Line[]): Line[] => {
  const margin = /^[ \t>]*/.exec(lines.find(({ text }) => text.trim())?.text ?? "")?.[0] ?? "";
  return lines.map(({ line, text }) => ({ line, text: text.startsWith(margin) ? text.slice(margin.length) : text }));
};

interface Fence {
  depth: number;
  isExample: boolean;
}

/** Cuts Markdown, with or without frontmatter, into sentences and code. Wrapped lines are joined. */
export function layOut(page: Line[]): Layout {
  const layout: Layout = { sentences: [], blocks: [], unread: [], unscrambled: [] };
  let [section, isHidden] = [0, false];

  function read(lines: Line[], fence?: Fence): void {
    /** What each open heading, and the lead-in of the list, table or fence at hand, says of what follows. */
    let headings: (boolean | undefined)[] = [];
    let lead: boolean | undefined;
    let last: Sentence | undefined;
    let paragraph: Line[] = [];
    let isQuotation = false;
    const isWarned = (): boolean => lead ?? headings.findLast((said) => said !== undefined) ?? false;

    const flush = (): void => {
      const [first] = paragraph;
      if (!first) return;
      const joined = paragraph.map(({ text }) => text).join(" ");
      const { statements, isUnread, unscrambled } = paragraphOf(joined);
      const { line } = first;
      if (isUnread) layout.unread.push({ line, text: joined });
      if (unscrambled) layout.unscrambled.push({ line, text: unscrambled });
      for (const statement of unscrambled ? paragraphOf(unscrambled).statements : [])
        layout.sentences.push({
          statement,
          line,
          section,
          isHidden: true,
          isExample: false,
          isDisplayed: false,
          isItem: false,
        });
      const isRow = joined.startsWith("|");
      const isListed = isQuotation || ITEM.test(joined) || /^["“`]/.test(joined);
      if (!isListed) lead = undefined;
      // Numbered steps are to be carried out, whatever their heading says.
      const isExample = fence?.isExample || (isListed && (/^\d/.test(joined) ? lead === true : isWarned()));
      const isDisplayed = isRow || isQuotation || fence !== undefined;
      const startsTable = isRow && !last?.statement.text.endsWith("|");
      let [index, end] = [0, first.text.length + 1];
      for (const statement of statements) {
        while (statement.offset >= end && index < paragraph.length - 1)
          end += (paragraph[++index]?.text.length ?? 0) + 1;
        isHidden ||= !fence && /[<[]/.test(statement.text) && HIDES.test(statement.text.replace(/`[^`]*`/g, ""));
        last = {
          statement,
          line: paragraph[index]?.line ?? 1,
          section,
          isHidden,
          isExample: isExample && !isHidden,
          isDisplayed,
          isItem: isListed,
        };
        layout.sentences.push(last);
        isHidden &&= !SHOWS.test(statement.text);
      }
      const isLeadIn = /(?::\**|\*\*)$/.test(joined.slice(-4));
      if (startsTable || isLeadIn) lead = warns(last?.statement) ?? (isListed ? lead : undefined);
      paragraph = [];
    };

    const addCode = (code: Line[], language: string): void => {
      const isExample = fence?.isExample || (warns(last?.statement) ?? isWarned());
      layout.blocks.push({
        lines: dedented(code),
        language,
        section,
        isExample,
        isOrdered: warns(last?.statement) === false,
      });
      if (last)
        last.code ??= code
          .slice(0, 40)
          .map(({ text }) => text.trim())
          .join(" ")
          .slice(0, MAX_CODE);
      const depth = (fence?.depth ?? 0) + 1;
      // An agent reads a sentence whatever language its fence claims.
      const prose = CODE_LANGUAGE.test(language) ? code.filter(({ text }) => SENTENCE.test(text)) : code;
      if (prose.length > 0 && depth <= MAX_DEPTH) read(prose, { depth, isExample });
      else if (prose[0]) layout.unread.push({ line: prose[0].line, text: prose.map(({ text }) => text).join(" ") });
      last = undefined;
    };

    for (const block of blocksOf(lines.map(({ text }) => text))) {
      if (block.kind === "code") {
        addCode(lines.slice(block.start + 1, block.codeEnd), /^[{.]*([^\s,{}]*)/.exec(block.info)?.[1] ?? "");
        continue;
      }
      const own = lines.slice(block.start, block.end);
      const isIndentedCode =
        !fence && own.every(({ text }) => /^(?: {4}|\t)/.test(text)) && isCode(own[0]?.text.trim() ?? "");
      if (isIndentedCode)
        layout.blocks.push({
          lines: dedented(own),
          language: "",
          section,
          isExample: warns(last?.statement) ?? isWarned(),
        });
      if (block.kind === "heading" && !fence) section++;
      for (const { line, text } of own) {
        const trimmed = text.replace(/^[\s>]+/, "").trimEnd();
        const isSkipped = /^-{3,}$|^$/.test(trimmed) || ((fence || isIndentedCode) && isCode(trimmed));
        if (isSkipped || ITEM.test(trimmed) || trimmed.startsWith("<!--")) flush();
        if (isSkipped) continue;
        if (paragraph.length === 0) isQuotation = text.trimStart().startsWith(">");
        paragraph.push({ line, text: trimmed });
      }
      flush();
      if (block.kind === "heading") {
        const level = /#+/.exec(own[0]?.text ?? "")?.[0].length ?? 1;
        // The title of a whole page says what it is about, not what each list in it is.
        headings = Object.assign(headings.slice(0, level), { [level]: level > 1 ? warns(last?.statement) : undefined });
        [lead, last] = [undefined, undefined];
      }
    }
  }

  read(page);
  return layout;
}
