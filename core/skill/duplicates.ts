import { groupBy } from "../util/collections.ts";
import { SkillError } from "./limits.ts";
import type { Value } from "./yaml-tree.ts";

/** Fields that say what a skill is, or what it may do and when. Loaders disagree on which of two values wins. */
const CRITICAL_FIELDS = [
  "name",
  "description",
  "version",
  "metadata.version",
  "allowed-tools",
  "disallowed-tools",
  "hooks",
  "disable-model-invocation",
  "user-invocable",
  "model",
  "context",
  "agent",
  "shell",
  "command-dispatch",
  "command-tool",
  "metadata.openclaw",
  "metadata.clawdbot",
  "metadata.clawdis",
];

/** Every value at a dotted path. There is more than one where a key on the way is repeated. */
export function valuesAt(root: Value, path: string): Value[] {
  let values = [root];
  for (const name of path.split(".")) {
    values = values.flatMap((value) =>
      value.kind === "map" ? value.entries.filter(([key]) => key === name).map(([, item]) => item) : [],
    );
  }
  return values;
}

/** Equal for values that differ only in quoting, layout or the order of keys. */
function canonical(value: Value): string {
  if (value.kind === "text") return JSON.stringify(value.text);
  if (value.kind === "list") return `[${value.items.map(canonical).join()}]`;
  const entries = new Set(value.entries.map(([key, item]) => `${JSON.stringify(key)}:${canonical(item)}`));
  return `{${[...entries].sort().join()}}`;
}

const differ = (values: Value[]): boolean => values.length > 1 && new Set(values.map(canonical)).size > 1;

function* repeatedKeys(value: Value): Generator<[key: string, values: Value[]]> {
  if (value.kind === "list") for (const item of value.items) yield* repeatedKeys(item);
  if (value.kind !== "map") return;
  for (const [, item] of value.entries) yield* repeatedKeys(item);
  for (const [key, entries] of groupBy(value.entries, ([name]) => name))
    if (entries.length > 1) yield [key, entries.map(([, item]) => item)];
}

/** Warnings for repeated keys. Throws if they make a critical field ambiguous. */
export function checkDuplicates(root: Value): string[] {
  const repeated = new Set(Array.from(repeatedKeys(root), ([key]) => key));
  if (repeated.size === 0) return [];
  for (const path of CRITICAL_FIELDS) {
    const values = valuesAt(root, path);
    if (differ(values)) throw new SkillError(`duplicate key "${path}" has different values; keep one`);
    for (const [key, inner] of values.flatMap((value) => [...repeatedKeys(value)])) {
      if (differ(inner)) throw new SkillError(`duplicate key "${key}" under "${path}" has different values; keep one`);
    }
  }
  return [...repeated].map((key) => `duplicate key "${key}", which strict loaders refuse`);
}
