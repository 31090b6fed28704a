import { stripVTControlCharacters } from "node:util";
import { normalised } from "../core/text/normalise.ts";
import { InputError } from "../core/util/errors.ts";
import { overLimit, QUERY_LIMITS } from "../core/util/file-limits.ts";
import { foldName } from "../core/util/names.ts";

/** A query as a file gives it, before it is matched with a corpus. */
export interface QueryRecord {
  /** `file:line`, for messages. */
  source: string;
  text: string;
  id?: string;
  cluster?: string;
  relevant: string[];
  split?: string;
  /** Columns or keys that name no field. */
  ignored: string[];
}

export type Field = Exclude<keyof QueryRecord, "source" | "ignored">;

const FIELD_NAMES: Record<Field, string[]> = {
  text: ["text", "query", "queries", "querytext", "request", "requests", "prompt", "prompts", "question", "questions"],
  id: ["id", "queryid", "qid"],
  cluster: ["cluster", "category"],
  relevant: ["relevant", "relevantskills", "relevantskill", "skills", "skill"],
  split: ["split"],
};

/** The field that a column or key names, in any letter case and spacing. */
export function fieldOf(name: string): Field | undefined {
  return (Object.keys(FIELD_NAMES) as Field[]).find((field) => FIELD_NAMES[field].includes(foldName(name)));
}

export function renameHint(names: string[]): string {
  const unknown = names.filter((name) => name !== "" && !fieldOf(name)).map((name) => `"${name}"`);
  return unknown.length > 0 ? `Rename ${unknown.join(" or ")} to "text".` : 'Add one named "text".';
}

/** One space for any run of white space: spreadsheets and word processors add breaks and no-break spaces. */
const tidy = (text: string): string =>
  normalised(stripVTControlCharacters(text), "NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

/** A cell holds names split by semicolons, commas, bars or line breaks, or a list as JSON or Python prints it. */
function listOf(cell: string): string[] {
  const names = cell
    .trim()
    .replace(/^\[|\]$/g, "")
    .split(/[;,|\n]/);
  return names.map((name) => tidy(name).replace(/^["']|["']$/g, "")).filter(Boolean);
}

export function checkLength(source: string, text: string): void {
  if (text.length > QUERY_LIMITS.characters)
    throw overLimit(source, `${QUERY_LIMITS.characters} characters in a query`);
}

export function toRecord(source: string, entries: [name: string, value: unknown][]): QueryRecord {
  const given = (field: Field): unknown => {
    const named = entries.filter(([name]) => fieldOf(name) === field);
    if (named.length > 1)
      throw new InputError(
        `${source}: ${named.map(([name]) => `"${name}"`).join(" and ")} both give the ${field}. Keep one.`,
      );
    return named[0]?.[1] ?? "";
  };
  const textOf = (field: Field, value: unknown = given(field)): string => {
    if (typeof value !== "string" && typeof value !== "number")
      throw new InputError(`${source}: "${field}" must be text.`);
    checkLength(source, String(value));
    return tidy(String(value));
  };

  const text = textOf("text");
  const ignored = entries.map(([name]) => name).filter((name) => name !== "" && !fieldOf(name));
  if (!entries.some(([name]) => fieldOf(name) === "text")) {
    throw new InputError(`${source}: no key holds the query. ${renameHint(entries.map(([name]) => name))}`);
  }
  if (text === "") throw new InputError(`${source}: the query has no text. Fill it in, or remove the query.`);
  const relevant = given("relevant");
  return {
    source,
    text,
    id: textOf("id") || undefined,
    cluster: textOf("cluster") || undefined,
    relevant: Array.isArray(relevant)
      ? relevant.map((name) => textOf("relevant", name)).filter(Boolean)
      : listOf(typeof relevant === "string" ? relevant : textOf("relevant")),
    split: textOf("split").toLowerCase() || undefined,
    ignored,
  };
}
