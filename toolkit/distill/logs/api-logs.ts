import { z } from "zod";
import { type Entry, fieldOf, type LogEvent, parsed, type Session } from "./events.ts";
import { itemEvents } from "./responses.ts";

const named = z.object({ name: z.string() });
const id = z.union([z.string(), z.number()]).transform(String).nullish();
const items = z.array(z.unknown());
const about = z.object({
  messages: items.optional(),
  input: z
    .union([z.string().transform((content) => [{ role: "user", content }]), items])
    .optional()
    .catch(undefined),
  task_id: id,
  task: id.catch(undefined),
  cwd: z.string().nullish(),
  previous_response_id: z.string().nullish(),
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

/** A conversation that a program logged around its calls of an API. */
export interface ApiLog extends Session {
  /** Where a field that says whether it succeeded is looked for. */
  entry: Entry;
  task?: string;
  tools: string[];
  isChatCompletions: boolean;
}

const bodyOf = (value: unknown): unknown => {
  const request = fieldOf(value, "request");
  return typeof request === "object" && !fieldOf(value, "messages") ? (fieldOf(request, "body") ?? request) : value;
};

export function isApiLog(value: unknown): boolean {
  const body = bodyOf(value);
  const hasItems = ["input", "output"].some((key) => Array.isArray(fieldOf(body, key)));
  return (
    Array.isArray(value) ||
    fieldOf(body, "messages") !== undefined ||
    hasItems ||
    Boolean(body !== value && fieldOf(body, "input"))
  );
}

/** What the API answered: the items of a Response, an Anthropic message, or a completion's first choice. */
function answerIn(response: unknown): unknown[] {
  const output = fieldOf(response, "output");
  if (Array.isArray(output)) return output;
  const message = fieldOf(fieldOf(fieldOf(response, "choices"), "0"), "message") ?? response;
  return fieldOf(message, "role") ? [message] : [];
}

const firstCall = ({ events }: Session): string =>
  JSON.stringify(events.slice(0, events.findIndex(({ kind }) => kind === "call") + 1));

/** Whether a log is an earlier state of the next one, as when every request of a conversation is logged whole. */
const growsInto = (log: ApiLog, next: ApiLog): boolean =>
  log.task === next.task &&
  log.events.length < next.events.length &&
  log.events.every((event, nth) => JSON.stringify(event) === JSON.stringify(next.events[nth]));

export function apiLogs(entries: Entry[]): ApiLog[] {
  const logs = new Set<ApiLog>();
  const byResponse = new Map<unknown, ApiLog>();
  const byStart = new Map<string, ApiLog>();
  for (const { value, place } of entries) {
    const given = parsed(about, {
      value: Array.isArray(value) ? { messages: value } : { ...Object(value), ...Object(bodyOf(value)) },
      place,
    });
    const wrapped = fieldOf(value, "response");
    const response = fieldOf(wrapped, "body") ?? wrapped ?? (given.messages ? undefined : value);
    const all = [...(given.messages ?? given.input ?? []), ...answerIn(response)];
    const list = given.messages ? "messages" : "input";
    const events = all.flatMap((item, nth): LogEvent[] => itemEvents({ value: item, place, path: [list, nth] }));
    const before = byResponse.get(given.previous_response_id ?? "");
    const log: ApiLog = {
      entry: { value, place },
      events: [...(before?.events ?? []), ...events],
      cwd: given.cwd ?? before?.cwd,
      task: given.task_id || given.task || before?.task,
      tools: [...(given.tools ?? []), ...(given.functions ?? [])].flatMap((tool) => tool?.name ?? []),
      isChatCompletions: all.some((item) => fieldOf(item, "tool_calls") || fieldOf(item, "function_call")),
    };
    const earlier = before ?? byStart.get(firstCall(log));
    if (earlier && growsInto(earlier, log)) logs.delete(earlier);
    logs.add(log);
    byStart.set(firstCall(log), log);
    if (fieldOf(response, "id")) byResponse.set(fieldOf(response, "id"), log);
  }
  return [...logs];
}
