import { InputError, orUndefined } from "../../../core/util/errors.ts";
import type { Entry } from "./events.ts";

/**
 * One JSON value, or one a line. A program that is killed leaves half a line, and may append to the file later, so such
 * lines are listed in `torn`.
 */
export function entriesIn(text: string, file: string): { entries: Entry[]; torn: string[] } {
  const whole: unknown = orUndefined(() => JSON.parse(text));
  if (Array.isArray(whole))
    return { entries: whole.map((value, nth) => ({ value, place: `${file}, item ${nth + 1}` })), torn: [] };
  if (whole !== undefined) return { entries: [{ value: whole, place: file }], torn: [] };
  if (/^\s*[[{]\s*\n/.test(text)) throw new InputError(`${file} is not valid JSON.`);
  const lines = text
    .split("\n")
    .map((line, nth) => ({ line, place: `${file}:${nth + 1}` }))
    .filter(({ line }) => line.trim() !== "")
    .map(({ line, place }): Entry => ({ value: orUndefined(() => JSON.parse(line)), place }));
  const torn = lines.filter(({ value }) => value === undefined).map(({ place }) => place);
  // A file of one torn line is a session that has just begun.
  if (torn.length > 1 && 2 * torn.length > lines.length) throw new InputError(`${torn[0]} is not valid JSON.`);
  return { entries: lines.filter(({ value }) => value !== undefined), torn };
}

const LOG_KEY =
  /"role"\s*:\s*"(?:user|assistant|tool)"|"(?:parentUuid|leafUuid|call_id|tool_use_id)"\s*:|"type"\s*:\s*"(?:session_meta|response_item|event_msg)"/;

/** By its content, whatever the file's name. A document that quotes a few messages is none. */
export function looksLikeLog(text: string): boolean {
  if (/^\s*(?:```\w*\s*)?(?:\[\s*)*\{\s*"/.test(text)) return LOG_KEY.test(text);
  const logged = text.split("\n").filter((line) => LOG_KEY.test(line));
  return 2 * logged.join("").length > text.length;
}

/** Claude Code's and Codex's screens mark each call with a bullet, and its result with a corner. */
export const looksLikeScreenCopy = (text: string): boolean => /^[⏺●•] \S.*\n {1,4}[⎿└] /m.test(text);
