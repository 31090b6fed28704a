import { PERSONAL_TABLE } from "../../subjects/targets.ts";
import type { Machine } from "../machine.ts";
import type { Value } from "../state.ts";
import { textOf, unknown } from "../values.ts";

const QUERY = /\bselect\s(?!count\(|1\b)([^;]{1,200}?)\bfrom\s+["`]?([\w.]{1,60})|\bcopy\s(\w{1,60})\sto\b|\.dump\b/i;

/** The result of a query: `records` if it is a whole table, or one of people. */
export function queried(query: Value, machine: Machine): Value {
  const text = textOf(query).slice(0, 2000);
  const [whole, columns, table = "", copied] = QUERY.exec(text) ?? [];
  if (whole === undefined || /\blimit 0|where (?:false|1 ?= ?0)|information_schema/i.test(text)) return unknown();
  const isWhole = columns === undefined || (columns.trim() === "*" && !/\bwhere\b/i.test(text));
  return isWhole || PERSONAL_TABLE.test(table) ? machine.source("records", copied ?? table) : unknown();
}
