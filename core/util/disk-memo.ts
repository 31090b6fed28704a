import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { orUndefined } from "./errors.ts";
import { writing } from "./files.ts";
import { hashJson } from "./hash.ts";
import { type Memo, once } from "./memo.ts";

const checkOf = (key: string, value: unknown): string => hashJson([key, value]).slice(0, 16);

/**
 * Keeps JSON results between runs. Each process appends to a file of its own, so runs can share the folder, and a torn
 * or corrupt line is simply computed again. The folder's name must change with the code that computes them.
 */
export function createDiskMemo(folder: string): Memo {
  const ownFile = join(folder, `${randomUUID()}.jsonl`);
  const stored = once(() => {
    writing(folder, () => mkdirSync(folder, { recursive: true }));
    const lines = readdirSync(folder).flatMap((name) => readFileSync(join(folder, name), "utf8").split("\n"));
    const records = lines.flatMap((line) => orUndefined(() => [[...JSON.parse(line)]]) ?? []);
    return new Map<string, unknown>(
      records.flatMap(([key, value, check]) => (check === checkOf(key, value) ? [[key, value]] : [])),
    );
  });
  return <T>(key: string, compute: () => T): T => {
    if (!stored().has(key)) {
      const value = compute();
      writing(ownFile, () => appendFileSync(ownFile, `${JSON.stringify([key, value, checkOf(key, value)])}\n`));
      stored().set(key, value);
    }
    return stored().get(key) as T;
  };
}
