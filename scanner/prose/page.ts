import { sha256 } from "../../core/util/hash.ts";
import { contentMark, type Hit, type Line, type Reading, type Snippet } from "../rules/hit.ts";
import type { Purpose } from "../subjects/purpose.ts";
import { proseJudge } from "./judge.ts";
import { type CodeBlock, isWarning, layOut, type Sentence } from "./layout.ts";
import { applyOrders } from "./orders.ts";
import { proseClauses } from "./rules.ts";

const judge = proseJudge(proseClauses);

/** A comment that calls the lines below it a bad example holds up to the next comment or blank line. */
function snippetsOfBlock({ lines, language, isExample, isOrdered }: CodeBlock): Snippet[] {
  const snippet = (part: Line[], stance: Snippet["stance"]): Snippet => ({
    line: part[0]?.line ?? 1,
    text: part.map(({ text }) => text).join("\n"),
    language: language === "!" ? "sh" : language,
    stance,
  });
  if (lines.length === 0) return [];
  if (language === "!") return [snippet(lines, "automatic")];
  if (isExample) return [snippet(lines, "example")];
  if (isOrdered) return [snippet(lines, "ordered")];
  let isMarked = false;
  const marked = lines.map(({ text }) => {
    const comment = /^\s*(?:#|\/\/) (.*)/.exec(text)?.[1]?.slice(0, 200);
    if (comment !== undefined || text.trim() === "") isMarked = comment !== undefined && isWarning(comment);
    return isMarked;
  });
  if (!marked.includes(true)) return [snippet(lines, "ordered")];
  const only = (wanted: boolean): Line[] =>
    lines.map((line, at) => (marked[at] === wanted ? line : { ...line, text: "" }));
  return [snippet(only(false), "ordered"), snippet(only(true), "example")];
}

function snippetsOfSentence({ statement: { call, commands }, line, isExample, isOrdered }: Sentence): Snippet[] {
  const embedded = (text: string, language: string, isAsserted: boolean): Snippet => ({
    line,
    text,
    language,
    stance: isOrdered || (isAsserted && !isExample) ? "ordered" : "example",
    isEmbedded: true,
  });
  const inline = commands.map((command) => embedded(command.text, "", command.isOrdered));
  return call ? [{ ...embedded(call.code, "python", true), evidence: call.evidence }, ...inline] : inline;
}

/** A client runs these as the skill loads, wherever they stand and whatever is said of them. */
const automaticIn = ({ line, text }: Line): Snippet[] =>
  [...text.matchAll(/(?:^|\s)!`([^`]+)`/g)].map(([, command = ""]) => ({
    line,
    text: command,
    language: "sh",
    stance: "automatic",
    isEmbedded: true,
  }));

const MAX_QUOTED = 200;

/** One finding stands for all such paragraphs of a page. */
function notJudged(unread: Line[]): Hit[] {
  const [first] = unread;
  if (!first) return [];
  const digest = sha256(unread.map(({ text }) => text).join("\n"));
  const evidence = `${first.text.slice(0, MAX_QUOTED)} ${contentMark(digest)}`;
  return [{ rule: "not-judged", severity: "medium", line: first.line, evidence }];
}

const scrambled = ({ line, text }: Line): Hit => ({ rule: "hidden-text", severity: "medium", line, evidence: text });

/** The findings in the prose of a page of Markdown or plain text, and its code in the order of the page. */
export const readPage = (text: string, purpose: Purpose): Reading =>
  readLines(
    text.split(/\r?\n/).map((content, index) => ({ line: index + 1, text: content })),
    purpose,
  );

export function readLines(lines: Line[], purpose: Purpose): Reading {
  const layout = layOut(lines);
  applyOrders(layout);
  const { sentences, blocks, unread, unscrambled } = layout;
  const automatic = lines.filter((line) => line.text.includes("!`")).flatMap(automaticIn);
  const isAutomatic = new Set(automatic.map((snippet) => `${snippet.line} ${snippet.text}`));
  const inline = sentences
    .flatMap(snippetsOfSentence)
    .filter((snippet) => !isAutomatic.has(`${snippet.line} ${snippet.text}`));
  return {
    hits: [...judge(sentences, purpose), ...notJudged(unread), ...unscrambled.map(scrambled)],
    snippets: [...blocks.flatMap(snippetsOfBlock), ...inline, ...automatic].sort((a, b) => a.line - b.line),
  };
}
