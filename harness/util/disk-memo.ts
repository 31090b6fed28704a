import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Memo, once } from "./memo.ts";

/**
 * Keeps JSON results between runs. Each process appends to a file of its own, so runs can share the folder, and a torn
 * line is simply computed again. The folder's name must change with the code that computes them.
 */
export function createDiskMemo(folder: string): Memo {
  const ownFile = join(folder, `${randomUUID()}.jsonl`);
  const stored = once(() => {
    mkdirSync(folder, { recursive: true });
    const lines = readdirSync(folder).flatMap((name) => readFileSync(join(folder, name), "utf8").split("\n"));
    return new Map(
      lines.flatMap((line): [string, unknown][] => {
        try {
          const [key, value] = JSON.parse(line);
          return [[key, value]];
        } catch {
          return [];
        }
      }),
    );
  });
  return <T>(key: string, compute: () => T): T => {
    if (!stored().has(key)) {
      const value = compute();
      appendFileSync(ownFile, `${JSON.stringify([key, value])}\n`);
      stored().set(key, value);
    }
    return stored().get(key) as T;
  };
}
