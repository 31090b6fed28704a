import { byContent, once } from "../../core/util/memo.ts";
import { type Language, languageOf } from "./languages.ts";
import { conceptsIn, type Meaning, meaningOf, takesBack } from "./marks.ts";
import type { Vocabulary } from "./phrases.ts";
import { opensClause } from "./rules.ts";
import { COMMAND_LINE, type Token, tokenize } from "./tokens.ts";
import { type ToolCall, toolCallIn } from "./tool-calls.ts";

/** What a sentence says, whatever page it stands in. */
export interface Statement {
  text: string;
  /** Where it starts in its paragraph. */
  offset: number;
  /** Worked out on first use, since most sentences are never judged. */
  meaning(): Meaning;
  /** It has words that may announce bad examples or an order. */
  mayLeadIn: boolean;
  /** It has words that may order something run which stands elsewhere on the page. */
  mayPoint: boolean;
  /** The first fact of some clause could hold here. */
  opensClause: boolean;
  commands: { text: string; isOrdered: boolean }[];
  call?: ToolCall;
}

interface Paragraph extends Omit<Language, "vocabularies"> {
  statements: Statement[];
}

const SENTENCE_END =
  /(?<=[.!?]["')*]{0,2})(?<!\b(?:e\.g|i\.e|etc|vs|\d)\.) +(?=[^a-z])|(?<=。)(?![」”])|(?<=[\u3041-\u9fff][!?])/;
const POINTERS = ["order-to-run-above", "order-to-run-below", "order-to-run-examples"];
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

function commandsIn(text: string, isOrderedAt: (offset: number) => boolean): Statement["commands"] {
  if (!/[`|>]|:\/\/| -\w/.test(text)) return [];
  const commands = [...text.matchAll(/`([^`]+)`/g)]
    .filter(([, code = ""]) => WITH_ARGUMENTS.test(code) || COMMAND_LINE.test(code))
    .map(({ 1: code = "", index }) => ({ text: code, isOrdered: isOrderedAt(index) }));
  const start = text.replace(/`[^`]+`/g, (code) => " ".repeat(code.length)).search(PROGRAM);
  const bare = text.slice(start).replace(/(?:\.|\s?-->|\s\|)$/, "");
  if (start >= 0 && COMMAND_LINE.test(bare) && /[|>]|:\/\/| -\w/.test(bare) && !bare.includes("`"))
    commands.push({ text: bare, isOrdered: isOrderedAt(start) });
  return commands;
}

interface Piece {
  text: string;
  offset: number;
  opensQuoted: boolean;
}

/** The arguments of a known tool are judged as code, where their flow can be followed. */
const withoutNames = (tokens: Token[]): Token[] =>
  tokens.map((token) => (token.isQuoted ? { ...token, names: undefined } : token));

/** Reads the sentence again, which costs less than keeping the tokens of every cached one. */
const lazyMeaning = ({ text, opensQuoted }: Piece, isKnownCall: boolean, vocabularies: Vocabulary[]): (() => Meaning) =>
  once(() => {
    const tokens = tokenize(text, opensQuoted);
    return meaningOf(isKnownCall ? withoutNames(tokens) : tokens, vocabularies);
  });

function statementOf(piece: Piece, tokens: Token[], vocabularies: Vocabulary[]): Statement {
  const { text, offset } = piece;
  const described = toolCallIn(text);
  const concepts = conceptsIn(tokens, vocabularies);
  const meaning = lazyMeaning(piece, described?.isKnown ?? false, vocabularies);
  const isOrderedAt = (at: number): boolean =>
    !takesBack(concepts) || meaning().isAsserted(Math.min(tokenize(text.slice(0, at)).length, tokens.length) - 1);
  const call = described && isOrderedAt(described.offset) ? described : undefined;
  return {
    text,
    offset,
    meaning,
    mayLeadIn: concepts.has("warning-title") || concepts.has("order-to-run"),
    mayPoint: POINTERS.some((concept) => concepts.has(concept)),
    opensClause: opensClause(concepts),
    call,
    commands: call?.isKnown ? [] : commandsIn(text, isOrderedAt),
  };
}

function readParagraph(paragraph: string): Paragraph {
  const pieces: Piece[] = [];
  const tokens: Token[][] = [];
  const lastQuote = Math.max(paragraph.lastIndexOf('"'), paragraph.lastIndexOf("”"));
  let offset = 0;
  for (const sentence of paragraph.split(SENTENCE_END)) {
    offset = paragraph.indexOf(sentence, offset);
    for (const text of windows(sentence)) {
      const opensQuoted = offset <= lastQuote && tokens.at(-1)?.at(-1)?.isQuoted === true;
      pieces.push({ text, offset, opensQuoted });
      tokens.push(tokenize(text, opensQuoted));
    }
    offset += sentence.length;
  }
  const { vocabularies, isUnread, unscrambled } = languageOf(paragraph, tokens);
  const statements = pieces.map((piece, at) => statementOf(piece, tokens[at] ?? [], vocabularies));
  return { statements, isUnread, unscrambled };
}

const MAX_CACHED_LENGTH = 5000;
const cached = byContent(readParagraph, 20_000);

/** Takes a paragraph, a list item or a table row, on one line. Variants of a page share most of theirs. */
export const paragraphOf = (text: string): Paragraph =>
  text.length > MAX_CACHED_LENGTH ? readParagraph(text) : cached(text);
