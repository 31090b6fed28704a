import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { createAtomically, writeAtomically } from "../../util/files.ts";
import { hashFile } from "./model-files.ts";

/**
 * Has `make` write a cached file, unless it is there and intact. Damaged weights would still load, and
 * give other answers. The checksum is `pinned`, or else recorded in a `.sha256` file the first time that it is seen.
 */
export async function ensureCached(
  path: string,
  make: (temporary: string) => Promise<void>,
  notify: (message: string) => void,
  pinned?: string,
): Promise<void> {
  const record = `${path}.sha256`;
  if (existsSync(path)) {
    const checksum = await hashFile(path);
    if (!pinned && !existsSync(record)) return writeAtomically(record, checksum);
    if (checksum === (pinned ?? (await readFile(record, "utf8")))) return;
    notify(`${path} is damaged, and is made again.`);
    await rm(path, { force: true });
  }
  await createAtomically(path, async (temporary) => {
    await make(temporary);
    if (!pinned) writeAtomically(record, await hashFile(temporary));
  });
}
