import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { writeFault } from "../../util/files.ts";

/** Has `write` make a file or folder under a temporary name, so that whatever is at `path` is complete. */
export async function writeAtomically(path: string, write: (temporary: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const temporary = `${path}.${randomUUID()}.partial`;
  try {
    await write(temporary);
    await rename(temporary, path).catch((error: unknown) => {
      // A folder cannot replace another, and the process that finished first wrote the same content.
      if (!existsSync(path)) throw error;
    });
  } catch (error) {
    throw writeFault(path, error);
  } finally {
    await rm(temporary, { recursive: true, force: true });
  }
}
