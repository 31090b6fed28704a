import { type ErrorCode, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { InputError, messageOf } from "./errors.ts";
import { readUserFile } from "./files.ts";
import { foldName } from "./names.ts";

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

/** Where the parser's own words are meant for a programmer, or give no fix. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: 'a second document starts here. Remove the "---" line.',
  DUPLICATE_KEY: "this key is given twice. Keep one.",
  TAB_AS_INDENT: "indented with a tab. Use spaces.",
};

/** Reads and validates a YAML or JSON file. Every error names its line and key. */
export async function readYamlFile<T>(file: string, kind: string, schema: z.ZodType<T>): Promise<YamlFile<T>> {
  return parseYamlFile(await readUserFile(file, kind), file, schema);
}

/** The same, for a file's text. */
export function parseYamlFile<T>(text: string, file: string, schema: z.ZodType<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  const document = parseDocument(withoutFence(text), {
    lineCounter,
    prettyErrors: false,
    merge: true,
    stringKeys: true,
  });
  const at = (offset: number): string => `${file}:${Math.max(1, lineCounter.linePos(offset).line)}`;
  const [broken] = document.errors;
  if (broken) throw new InputError(`${at(broken.pos[0])}: ${ADVICE[broken.code] ?? broken.message}`);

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
    data = document.toJS({ maxAliasCount: 100 }) ?? {};
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return { value: parsed.data, locate };
  const problems = parsed.error.issues.map((issue) => {
    const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return `${locate(path)}: ${path.length > 0 ? `${path.join(".")}: ` : ""}${issue.message}`;
  });
  throw new InputError(problems.join("\n"));
}
