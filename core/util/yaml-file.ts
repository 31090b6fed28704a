import { Composer, type Document, isMap, isNode, isScalar, isSeq, LineCounter, visit } from "yaml";
import type { z } from "zod";
import { required } from "./collections.ts";
import { InputError, messageOf } from "./errors.ts";
import type { FileKind } from "./file-limits.ts";
import { readUserFile } from "./files.ts";
import { foldName } from "./names.ts";
import { boundedSyntax, checkAliases } from "./yaml-limits.ts";

/** Text copied from a chat or a README with its code fence. Line numbers stay as they were. */
export function withoutFence(text: string): string {
  const [, before, body] = /^(\s*)```[\w-]* *(\n.*\n)```\s*$/s.exec(text) ?? [];
  return body === undefined ? text : before + body;
}

export interface YamlFile<T> {
  value: T;
  /** `file:line` of a key, or of the nearest thing around it that exists. */
  locate(path: readonly PropertyKey[]): string;
}

const PROBLEMS_SHOWN = 20;

/** The library's own check compares every key with every other. */
function refuseRepeatedKeys(document: Document, at: (offset: number) => string): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) throw new InputError(`${at(key.range?.[0] ?? 0)}: this key is given twice. Keep one.`);
        seen.add(key.value);
      }
    },
  });
}

function parseOne(text: string, lineCounter: LineCounter, at: (offset: number) => string): Document {
  const composer = new Composer({ merge: true, stringKeys: true, uniqueKeys: false });
  const [first, second] = composer.compose(boundedSyntax(text, lineCounter.addNewLine, at), true, text.length);
  const document = required(first, "YAML document");
  const [broken] = document.errors;
  if (broken) {
    const line = text.split("\n")[lineCounter.linePos(broken.pos[0]).line - 1] ?? "";
    const hint = line.includes("\u00a0") ? ". The line has a no-break space: type a plain one." : "";
    const advice = broken.code === "TAB_AS_INDENT" ? "indented with a tab. Use spaces." : broken.message + hint;
    throw new InputError(`${at(broken.pos[0])}: ${advice}`);
  }
  if (second) throw new InputError(`${at(second.range[0])}: a second document starts here. Remove the "---" line.`);
  checkAliases(document, at);
  refuseRepeatedKeys(document, at);
  return document;
}

/** Reads and validates a YAML or JSON file. Every error names its line and key. */
export async function readYamlFile<T>(file: string, kind: FileKind, schema: z.ZodType<T>): Promise<YamlFile<T>> {
  return parseYamlFile(await readUserFile(file, kind), file, schema);
}

/** The same, for a file's text. */
export function parseYamlFile<T>(text: string, file: string, schema: z.ZodType<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  const at = (offset: number): string => `${file}:${Math.max(1, lineCounter.linePos(offset).line)}`;
  const document = parseOne(withoutFence(text), lineCounter, at);

  const locate = (path: readonly PropertyKey[]): string => {
    let node: unknown = document.contents;
    let offset = 0;
    for (const step of path) {
      const pairs = isMap(node) ? node.items : [];
      const named = (spell: (name: string) => string) =>
        pairs.find(({ key }) => isScalar(key) && spell(String(key.value)) === spell(String(step)));
      const pair = named(String) ?? named(foldName);
      node = pair ? pair.value : isSeq(node) ? node.items[Number(step)] : undefined;
      const marker = pair?.key ?? node;
      if (isNode(marker)) offset = marker.range?.[0] ?? offset;
    }
    return at(offset);
  };

  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: -1 }) ?? {};
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return { value: parsed.data, locate };
  const { issues } = parsed.error;
  const problems = issues.slice(0, PROBLEMS_SHOWN).map((issue) => {
    const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return `${locate(path)}: ${path.length > 0 ? `${path.join(".")}: ` : ""}${issue.message}`;
  });
  if (issues.length > PROBLEMS_SHOWN) problems.push(`and ${issues.length - PROBLEMS_SHOWN} more`);
  throw new InputError(problems.join("\n"));
}
