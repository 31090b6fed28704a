import { z } from "zod";
import { orUndefined } from "../util/errors.ts";
import { SkillError } from "./limits.ts";
import type { Value } from "./yaml-tree.ts";

/** An inline list that was not valid YAML arrives as text, with its brackets and quotes. */
const unbracket = (text: string): string => (text.startsWith("[") ? text.slice(1).replace(/\]$/, "") : text);
const unquote = (text: string): string => (/^(?:".*"|'.*')$/s.test(text) ? text.slice(1, -1) : text);

/** Splits at commas and white space, but not inside parentheses: `Bash(git add *)` is one tool. */
export function splitTools(text: string): string[] {
  const tools: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[(),\s]/g)) {
    if (mark === "(") depth++;
    else if (mark === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      tools.push(text.slice(start, index));
      start = index + 1;
    }
  }
  tools.push(text.slice(start));
  // A repaired value keeps its trailing comment.
  const comment = text.includes("\n") ? -1 : tools.indexOf("#");
  return (comment === -1 ? tools : tools.slice(0, comment)).map(unquote).filter((tool) => tool !== "" && tool !== "-");
}

function listedTool(item: Value, warnings: string[]): string {
  if (item.kind === "text") return item.isNull ? "" : item.text;
  // To YAML, `- Bash(git commit -m fix: *)` is a map. Leaving it out would hide a grant.
  if (item.kind === "map" && /^[\w-]+\(.*\)$/.test(item.source)) {
    warnings.push("an item of allowed-tools has a colon that makes it a YAML map; put it in quotes");
    return item.source;
  }
  throw new SkillError(`an item of allowed-tools is a ${item.kind}; it must be the name of a tool`);
}

export function readTools(value: Value | undefined, warnings: string[]): string[] | undefined {
  if (value === undefined || (value.kind === "text" && value.isNull)) return undefined;
  if (value.kind === "map") throw new SkillError("allowed-tools is a map; it must be text or a list");
  const tools =
    value.kind === "text"
      ? splitTools(unbracket(value.text.trim()))
      : value.items.map((item) => listedTool(item, warnings)).filter(Boolean);
  if (tools.some((tool) => tool.split("(").length !== tool.split(")").length)) {
    warnings.push("allowed-tools has unbalanced parentheses; in an inline list, quote a pattern that has a comma");
  }
  return tools;
}

/** The format's `metadata` holds only text, so a list in it may be JSON. */
export const jsonList = <T>(text: string, item: z.ZodType<T>): T[] | undefined =>
  text.startsWith("[") ? orUndefined(() => z.array(item).parse(JSON.parse(text))) : undefined;

function splitList(text: string): string[] {
  const items =
    jsonList(text, z.string()) ??
    unbracket(text.trim())
      .split(",")
      .map((item) => unquote(item.trim()));
  return items.filter(Boolean);
}

/** Separated by commas where that reads back the same, and otherwise JSON. */
export function listText(items: readonly string[]): string {
  const [plain, json] = [items.join(", "), JSON.stringify(items)];
  return JSON.stringify(splitList(plain)) === json ? plain : json;
}

export function readTags(value: Value, warnings: string[]): string[] {
  if (value.kind === "text") return value.isNull ? [] : splitList(value.text);
  const items = value.kind === "list" ? value.items : [value];
  if (items.some((item) => item.kind !== "text")) warnings.push("tags that are not text were left out");
  return items.flatMap((item) => (item.kind === "text" && !item.isNull && item.text ? [item.text] : []));
}
