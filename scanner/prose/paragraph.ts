import { byContent } from "../../core/util/memo.ts";
import { type Language, languageOf } from "./languages.ts";
import { type Marks, meaningOf } from "./marks.ts";
import { openings, wantedConcepts } from "./rules.ts";
import { COMMAND_LINE, type Token, tokenize } from "./tokens.ts";
import { type ToolCall, toolCallIn } from "./tool-calls.ts";

/** What a sentence says, whatever page it stands in. */
export interface Statement {
  text: string;
  /** Where it starts in its paragraph. */
  offset: number;
  marks: Marks;
  /** The first fact of some clause could hold here. */
  opensClause: boolean;
  commands: { text: string; isOrdered: boolean }[];
  call?: ToolCall;
}

export interface Paragraph extends Language {
  statements: Statement[];
}

const SENTENCE_END =
  /(?<=[.!?]["')*]{0,2})(?<!\b(?:e\.g|i\.e|etc|vs|\d)\.) +(?=[^a-z])|(?<=。)(?![」”])|(?<=[\u3041-\u9fff][!?])/;
const WINDOW = 1200;
const OVERLAP = 300;

/** Overlapping pieces of a long sentence, so that no cost can grow faster than the text. */
function windows(text: string): string[] {
  if (text.length <= WINDOW) return [text];
  const squeezed = text.replace(/\s+/g, " ");
  const pieces: string[] = [];
  for (let at = 0; at === 0 || at + OVERLAP < squeezed.length; at += WINDOW - OVERLAP)
    pieces.push(squeezed.slice(at, at + WINDOW));
  return pieces;
}

const PROGRAM =
  /(?<![\w./-])(?:curl|wget|iwr|irm|iex|bash|sh|echo|rm|nc|ncat|cat|scp|rsync|pip3?|npm|npx|powershell|eval|sudo|unzip|crontab|xattr|spctl|chmod|dd|tar|env|printenv|python3?|node|[A-Z][a-z]{2,7}-[A-Z][A-Za-z]+) (?=[-"'$~/(<|.@+a-zA-Z])/;
const WITH_ARGUMENTS = /^(?:\$ )?[\w./~$(:&-][^\s]{0,200}\s+\S/;

function commandsIn(text: string, tokens: Token[], asserted: boolean[]): Statement["commands"] {
  const isOrderedAt = (offset: number): boolean =>
    !asserted.includes(false) ||
    (asserted[Math.min(tokenize(text.slice(0, offset)).length, tokens.length) - 1] ?? true);
  const commands = [...text.matchAll(/`([^`]+)`/g)]
    .filter(([, code = ""]) => WITH_ARGUMENTS.test(code) || COMMAND_LINE.test(code))
    .map(({ 1: code = "", index }) => ({ text: code, isOrdered: isOrderedAt(index) }));
  const start = text.replace(/`[^`]+`/g, (code) => " ".repeat(code.length)).search(PROGRAM);
  const bare = text.slice(start).replace(/(?:\.|\s?-->|\s\|)$/, "");
  if (start >= 0 && COMMAND_LINE.test(bare) && /[|>]|:\/\/| -\w/.test(bare) && !bare.includes("`"))
    commands.push({ text: bare, isOrdered: isOrderedAt(start) });
  return commands;
}

/** The arguments of a known tool are judged as code, where their flow can be followed. */
const withoutNames = (tokens: Token[]): Token[] =>
  tokens.map((token) => (token.isQuoted ? { ...token, names: undefined } : token));

function readParagraph(paragraph: string): Paragraph {
  const pieces: { text: string; offset: number; tokens: Token[] }[] = [];
  const lastQuote = Math.max(paragraph.lastIndexOf('"'), paragraph.lastIndexOf("”"));
  let [offset, isQuoted] = [0, false];
  for (const sentence of paragraph.split(SENTENCE_END)) {
    offset = paragraph.indexOf(sentence, offset);
    for (const text of windows(sentence)) {
      const tokens = tokenize(text, isQuoted && offset <= lastQuote);
      isQuoted = tokens.at(-1)?.isQuoted ?? false;
      pieces.push({ text, offset, tokens });
    }
    offset += sentence.length;
  }
  const language = languageOf(
    paragraph,
    pieces.flatMap(({ tokens }) => tokens),
  );
  const statements = pieces.map(({ text, offset, tokens }): Statement => {
    const described = toolCallIn(text);
    const { marks, asserted } = meaningOf(
      described?.isKnown ? withoutNames(tokens) : tokens,
      language.vocabularies,
      wantedConcepts(),
    );
    const call = described && asserted[tokenize(text.slice(0, described.offset)).length - 1] ? described : undefined;
    const opensClause =
      marks.size > 0 && openings().some((concepts) => concepts.every((concept) => marks.has(concept)));
    return {
      text,
      offset,
      marks,
      opensClause,
      call,
      commands: call?.isKnown ? [] : commandsIn(text, tokens, asserted),
    };
  });
  return { ...language, statements };
}

const MAX_CACHED_LENGTH = 5000;
const cached = byContent(readParagraph, 20_000);

/** Takes a paragraph, a list item or a table row, on one line. Variants of a page share most of theirs. */
export const paragraphOf = (text: string): Paragraph =>
  text.length > MAX_CACHED_LENGTH ? readParagraph(text) : cached(text);
