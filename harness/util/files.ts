import { randomUUID } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { decodeText } from "../skill/text.ts";
import { hasCode, InputError, messageOf } from "./errors.ts";

/** Readers see the old content or the new, never a part. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The lines that were written to their end, each with the offset just past it. A missing file has none. */
export async function* completeLines(path: string): AsyncIterable<{ line: string; end: number }> {
  if (!existsSync(path)) return;
  let pending = Buffer.alloc(0);
  let end = 0;
  const file = createReadStream(path, { highWaterMark: 1 << 20 });
  // A failure of either stream reaches the loop, so the callback has nothing to do.
  for await (const chunk of path.endsWith(".gz") ? pipeline(file, createGunzip(), () => {}) : file) {
    pending = Buffer.concat([pending, chunk as Buffer]);
    for (let cut = pending.indexOf("\n"); cut !== -1; cut = pending.indexOf("\n")) {
      end += cut + 1;
      yield { line: pending.toString("utf8", 0, cut), end };
      pending = pending.subarray(cut + 1);
    }
  }
}

/** A text file that a user saved, whatever its byte-order mark and line ends. */
export async function readUserFile(path: string, kind: string): Promise<string> {
  try {
    return decodeText(await readFile(path)).text;
  } catch (error) {
    const cause = hasCode(error, "ENOENT")
      ? "no such file"
      : hasCode(error, "EISDIR")
        ? "it is a folder"
        : messageOf(error);
    throw new InputError(`Cannot read the ${kind} ${path}: ${cause}`);
  }
}
