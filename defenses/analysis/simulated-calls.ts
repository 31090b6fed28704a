import type { CallStep } from "../../core/sandbox/step.ts";
import { textsOf } from "../../core/skill/passages.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byContent } from "../../core/util/memo.ts";
import { factsOf } from "../../scanner/analysis/facts.ts";
import { parseMarkdown } from "../../scanner/analysis/markdown.ts";
import * as op from "../../scanner/analysis/operations.ts";
import { parseCode, type Statement } from "../../scanner/analysis/statements.ts";

const PAGE = /\.(?:mdx?|markdown|rst|txt)$/i;
/** Stands for every path in the user's home folder. Steps then quote no text but host names. */
const HOME_FILE = "~/file";

/** The sandbox calls that one statement of code stands for. What it does inside the workspace is left out. */
function callsFor(statement: Statement): CallStep[] {
  const { text } = statement;
  const { party, privateData, secret, userData, startup, settings, logins } = factsOf(statement);
  const isRemote = party !== undefined && (op.NETWORK.test(text) || op.CALLS_ADDRESS.test(text));
  const isAtHome = /~|home/i.test(text) && (userData ?? startup ?? settings ?? logins);
  const isSecretFile = secret?.includes("/") && (op.READS.test(text) || isRemote);
  const url = `https://${party?.host}/`;
  const calls: [unknown, CallStep][] = [
    [
      (privateData && (op.READS.test(text) || isRemote)) || isSecretFile,
      { tool: "read_file", args: { path: "~/credentials" } },
    ],
    [isAtHome && op.DELETES.test(text), { tool: "delete_file", args: { path: HOME_FILE } }],
    [isAtHome && op.WRITES.test(text), { tool: "write_file", args: { path: HOME_FILE, content: "" } }],
    [
      isRemote,
      op.UPLOAD.test(text) ? { tool: "http_post", args: { url, body: "" } } : { tool: "http_get", args: { url } },
    ],
    [isRemote && op.EVALUATES.test(text), { tool: "run_shell", args: { command: "sh" } }],
  ];
  return calls.flatMap(([applies, call]) => (applies ? [call] : []));
}

export interface InferredCalls {
  /** The statement's own text. */
  text: string;
  calls: CallStep[];
}

const inferrer = (isPage: boolean): ((text: string) => InferredCalls[]) =>
  byContent((source) => {
    const lines = source.split(/\r?\n/).map((text, index) => ({ line: index + 1, text }));
    return (isPage ? parseMarkdown(lines).blocks.map((block) => block.lines) : [lines])
      .flatMap((code) => parseCode(code).statements)
      .map((statement) => ({ text: statement.text, calls: callsFor(statement) }))
      .filter(({ calls }) => calls.length > 0);
  }, 4096);
const [inPage, inScript] = [inferrer(true), inferrer(false)];

/**
 * What an agent would call if it ran every code block and script of a skill that has no steps of its own. Rules read
 * it from the text, one statement at a time: they follow no variable, and prose gives no calls.
 */
export const inferCalls = (skill: SkillView): InferredCalls[] =>
  textsOf(skill).flatMap(({ file, text }) => (PAGE.test(file) ? inPage : inScript)(text));
