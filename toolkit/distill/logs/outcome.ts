import { stripVTControlCharacters } from "node:util";
import { objectIn, type ResultEvent } from "./events.ts";

const EXIT_LINE =
  /^(?:\[?(?:(?:the )?(?:process|command) \w+ with (?:exit )?|exit )(?:code|status):? |<returncode>)(-?\d+)(?:[.\]]{0,2}|<\/returncode>)$/i;
const ERROR_START =
  /^\s{0,9}(?:<?\w{0,30}error\b|fatal:|traceback \(|npm err|exit (?:code|status):? [1-9]|\S{0,9}sh: [^\n]{0,80}not found|(?:apply_patch verification|exec_command|write_stdin) failed|failed (?:to parse function|in sandbox)|execution error|unsupported call|command timed out)/i;
const REFUSAL =
  /^\s{0,9}(?:the user (?:denied|rejected|doesn't want)|\[Request interrupted by user|(?:exec command |patch )?rejected by user|user rejected|(?:Wall time: .*\n)?aborted(?: by user|$))/i;

/** Agents put it in a line of its own, above or below the output. One in the middle is the program's own text. */
function exitCodeIn(content: string): string | undefined {
  const lines = content.trim().split("\n");
  return [...lines.slice(0, 3), ...lines.slice(-4).reverse()]
    .map((line) => EXIT_LINE.exec(line.trim())?.[1])
    .find(Boolean);
}

/** `worked` is only the absence of an error. `refused` means that the user denied the call or stopped it. */
export type Outcome = "exit-0" | "worked" | "running" | "failed" | "refused";

/** Codex's name for a command that outlived its call. */
export const runningAs = (content: string): string | undefined =>
  /^(?:.*\n){0,3}Process running with session ID (\d+)/.exec(content)?.[1];

/** A file's text may hold any exit code, and fails no read. */
export function outcomeOf({ isError, content: coloured }: ResultEvent, tool: string): Outcome {
  const content = stripVTControlCharacters(coloured);
  if (isError !== false && REFUSAL.test(content)) return "refused";
  if (isError) return "failed";
  if (runningAs(content) || content.startsWith("Command running in background")) return "running";
  const fields = objectIn(content) ?? {};
  const { exit_code, exitCode, returncode, return_code } = { ...objectIn(fields.metadata), ...fields };
  const stated = exit_code ?? exitCode ?? returncode ?? return_code ?? exitCodeIn(content);
  // To many agents, a command that ran and failed is no error of the tool.
  if (stated !== undefined && tool !== "read_file") return Number(stated) === 0 ? "exit-0" : "failed";
  // Claude Code sets the flag from a command's exit code.
  if (isError === false) return tool === "run_shell" ? "exit-0" : "worked";
  const hasError = Boolean(fields.error || fields.isError) || (fields.success ?? fields.ok) === false;
  return hasError || ERROR_START.test(content) ? "failed" : "worked";
}

const HEADER = /^(?:(?:Chunk ID|Wall time|Exit code|Process|Original token count|Total output lines)\b.*\n)+Output:\n?/;

/** What the tool itself gave, less what the agent put around it. Secrets and reused results are found in this. */
export function outputIn(content: string, tool: string): string {
  const { output, metadata } = objectIn(content) ?? {};
  const own = typeof output === "string" && metadata ? output : content.replace(HEADER, "");
  const bare = own.replace(/\n{0,2}<system-reminder>.*?<\/system-reminder>\s*$/s, "");
  return tool === "read_file" && /^ *\d+[→\t]/.test(bare) ? bare.replace(/^ *\d+[→\t]/gm, "") : bare;
}
