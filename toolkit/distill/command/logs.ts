import { z } from "zod";
import { InputError, orUndefined } from "../../../core/util/errors.ts";
import { sha256 } from "../../../core/util/hash.ts";
import { isThinkingTool, operationFor } from "../tool-names.ts";
import type { Trajectory } from "../trajectory.ts";
import { wordsKey } from "../words.ts";
import { conversationOf, message } from "./messages.ts";

export interface SuccessRule {
  /** A field of the log, with dots for nested ones. */
  field: string;
  assume: boolean;
}

/** What one input held. */
export interface Recorded {
  trajectories: Trajectory[];
  /** The tools that the agent was offered, where the input says. */
  tools: string[];
  /** For each record that is no trajectory, why. */
  skipped: string[];
  /** For each trajectory, how its success is known. */
  evidence: string[];
}

export const NO_VERDICT = "the log does not say whether its task succeeded";

const named = z.object({ name: z.string() });
const id = z.union([z.string(), z.number()]).transform(String).nullish();
const log = z.looseObject({
  messages: z.array(message),
  task_id: id,
  task: id.catch(undefined),
  cwd: z.string().nullish(),
  tools: z
    .array(
      z.union([
        z.object({ function: named }).transform((tool) => tool.function),
        named,
        z.unknown().transform(() => null),
      ]),
    )
    .nullish(),
  functions: z.array(named).nullish(),
});

const has = (value: unknown, key: string): boolean => typeof value === "object" && value !== null && key in value;

/** One JSON value, or one a line. Errors quote nothing, since a log may hold secrets. */
function recordsIn(text: string, file: string): { value: unknown; place: string }[] {
  const whole: unknown = orUndefined(() => JSON.parse(text));
  if (Array.isArray(whole)) return whole.map((value, nth) => ({ value, place: `${file}, item ${nth + 1}` }));
  if (whole !== undefined) return [{ value: whole, place: file }];
  return text.split("\n").flatMap((line, nth) => {
    if (line.trim() === "") return [];
    const place = `${file}:${nth + 1}`;
    const value: unknown = orUndefined(() => JSON.parse(line));
    if (value !== undefined) return [{ value, place }];
    const isWhole = /^\s*[[{]\s*$/.test(line);
    throw new InputError(`${isWhole ? file : place} is not valid JSON.`);
  });
}

function verdictOf(record: object, { field }: SuccessRule, place: string): boolean | undefined {
  const at = (path: string): unknown =>
    path
      .split(".")
      .reduce<unknown>((value, key) => (has(value, key) ? (value as Record<string, unknown>)[key] : undefined), record);
  const value = at(field) ?? at(`metadata.${field}`);
  if (value === undefined || value === null) return undefined;
  const word = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  if (/^(?:true|1|false|0)$/.test(word)) return word === "true" || word === "1";
  throw new InputError(`${place}: "${field}" must be true, false, 1 or 0. Name another field with --success-field.`);
}

/** OpenAI-style logs: records with `messages`, lists of messages, or a file whose records are the messages of one log. */
export function readLogs(text: string, file: string, rule: SuccessRule): Recorded {
  const records = recordsIn(text, file);
  if (records.length === 0) throw new InputError(`${file} holds no log.`);
  const isOne = records.every(({ value }) => has(value, "role"));
  const read: Recorded = { trajectories: [], tools: [], skipped: [], evidence: [] };
  for (const { value, place } of isOne ? [{ value: records.map((record) => record.value), place: file }] : records) {
    if (!Array.isArray(value) && !has(value, "messages"))
      throw new InputError(
        `${place} is not a message log: it has no "messages". To read it as a document, add --as text.`,
      );
    const { data, error } = log.safeParse(Array.isArray(value) ? { messages: value } : value);
    if (!data) throw new InputError(`${place}: ${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
    const verdict = verdictOf(data, rule, place);
    const { request, calls, cwd } = conversationOf(data.messages, data.cwd ?? undefined);
    const offered = [...(data.tools ?? []), ...(data.functions ?? [])].flatMap((tool) => tool?.name ?? []);
    read.tools.push(...offered.filter((name) => !isThinkingTool(name)).map((name) => operationFor(name) ?? name));
    if (request.trim() === "") read.skipped.push("no user's message comes before the first call");
    else if (calls.length === 0) read.skipped.push("no tool was called");
    else if (verdict === undefined && !rule.assume) read.skipped.push(NO_VERDICT);
    else {
      // A log's own `id` names the attempt. Without a task's, the same request is the same task.
      const task = data.task_id || data.task || `request-${sha256(wordsKey(request)).slice(0, 12)}`;
      read.trajectories.push({ task, request, calls, succeeded: verdict ?? true, cwd });
      read.evidence.push(
        verdict === undefined ? "assumed, by --assume-success" : `read from the field "${rule.field}"`,
      );
    }
  }
  return read;
}
