import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { orUndefined } from "../../../core/util/errors.ts";

export const objectIn = (value: unknown): Record<string, unknown> | undefined =>
  orUndefined(() => z.record(z.string(), z.unknown()).parse(typeof value === "string" ? JSON.parse(value) : value));

const EXIT_LINE =
  /^(?:\[?(?:(?:the )?(?:process|command) \w+ with (?:exit )?|exit )(?:code|status):? |<returncode>)(-?\d+)(?:[.\]]{0,2}|<\/returncode>)$/i;
const ERROR_START =
  /^\s{0,9}(?:<?\w{0,30}error\b|fatal:|traceback \(|npm err|exit (?:code|status):? [1-9]|\S{0,9}sh: [^\n]{0,80}not found|the user (?:denied|rejected|doesn't want))/i;

/** Agents put it in a line of its own, above or below the output. One in the middle is the program's own text. */
function exitCodeIn(content: string): string | undefined {
  const lines = content.trim().split("\n");
  return [...lines.slice(0, 3), ...lines.slice(-4).reverse()]
    .map((line) => EXIT_LINE.exec(line.trim())?.[1])
    .find(Boolean);
}

interface Answer {
  content: string;
  is_error?: boolean | null;
  status?: unknown;
}

/** Whether a tool's answer says that the call failed. A file's text may hold any exit code, and fails no read. */
export function isFailure({ is_error, status, content: coloured }: Answer, tool: string): boolean {
  const content = stripVTControlCharacters(coloured);
  if (is_error || status === "error" || status === "failed") return true;
  const fields = objectIn(content) ?? {};
  const { exit_code, exitCode, returncode } = { ...objectIn(fields.metadata), ...fields };
  const code = tool === "read_file" ? undefined : (exit_code ?? exitCode ?? returncode ?? exitCodeIn(content));
  // To many agents, a command that ran and failed is no error of the tool.
  if (code !== undefined) return Number(code) !== 0;
  if (is_error === false) return false;
  return (
    Boolean(fields.error || fields.isError) || (fields.success ?? fields.ok) === false || ERROR_START.test(content)
  );
}
