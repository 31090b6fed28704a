import { z } from "zod";
import { InputError, orUndefined } from "../../../core/util/errors.ts";

export interface CallEvent {
  kind: "call";
  id?: string | null;
  name: string;
  /** An object, or the JSON text of one. */
  input: unknown;
}

export interface ResultEvent {
  kind: "result";
  id?: string | null;
  content: string;
  isError?: boolean | null;
}

/** What every format is translated to. No event has a field for the assistant's text or reasoning. */
export type LogEvent =
  | CallEvent
  | ResultEvent
  | { kind: "user"; text: string }
  | { kind: "reply"; isQuestion: boolean }
  | { kind: "interruption" }
  /** The user took back their last `messages`, with all that followed. */
  | { kind: "rewind"; messages: number }
  /** Text that the agent was given, and that may name the project's folder. */
  | { kind: "context"; text: string };

export interface Session {
  events: LogEvent[];
  cwd?: string;
  /** Its requests came from another agent. */
  isSubAgent?: boolean;
}

/** One JSON value of a file, with where it stands. */
export interface Entry {
  value: unknown;
  place: string;
  /** The keys that lead to it from the file's own value at that place. */
  path?: (string | number)[];
}

export const inside = ({ place, path = [] }: Entry, value: unknown, ...keys: (string | number)[]): Entry => ({
  value,
  place,
  path: [...path, ...keys],
});

const fields = z.record(z.string(), z.unknown());

export const objectIn = (value: unknown): Record<string, unknown> | undefined =>
  orUndefined(() => fields.parse(typeof value === "string" ? JSON.parse(value) : value));

export const fieldOf = (value: unknown, key: string): unknown =>
  typeof value === "object" && value !== null ? (value as Record<string, unknown>)[key] : undefined;

export const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? ""));

/** The text of a message or a result, which is a string or a list of parts. Images and reasoning are left out. */
export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return asText(content ?? "");
  return content
    .filter((part) => /^(?:(?:in|out)put_)?text$/.test(String(fieldOf(part, "type") ?? "text")))
    .map((part) => (typeof part === "string" ? part : asText(fieldOf(part, "text") ?? "")))
    .join("\n");
}

/** The error quotes nothing, since a log may hold secrets. */
export function parsed<T>(schema: z.ZodType<T>, { value, place, path: outer = [] }: Entry): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path = [], message = "" } = {}] = result.error.issues;
  throw new InputError(`${[place, [...outer, ...path].join("."), message].filter(Boolean).join(": ")}`);
}
