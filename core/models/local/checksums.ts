import { existsSync } from "node:fs";
import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { hashJson } from "../../util/hash.ts";
import { writeAtomically } from "./atomic-write.ts";
import { hashFile } from "./model-files.ts";

async function checksumOf(path: string): Promise<string> {
  if ((await stat(path)).isFile()) return hashFile(path);
  return hashJson(await Promise.all((await readdir(path)).sort().map((name) => hashFile(join(path, name)))));
}

/**
 * Has `make` write a cached file or flat folder, unless it is there with the checksum that it was made with. Damaged
 * weights still load, and then give other answers. One that has no checksum yet gets it now.
 */
export async function keepIntact(
  path: string,
  make: (temporary: string) => Promise<void>,
  notify: (message: string) => void,
): Promise<void> {
  const record = `${path}.sha256`;
  const remember = (checksum: string) => writeAtomically(record, (temporary) => writeFile(temporary, checksum));
  if (existsSync(path)) {
    const checksum = await checksumOf(path);
    if (!existsSync(record)) return remember(checksum);
    if (checksum === (await readFile(record, "utf8"))) return;
    notify(`${path} is damaged, and is made again.`);
    await rm(path, { recursive: true, force: true });
  }
  await writeAtomically(path, async (temporary) => {
    await make(temporary);
    await remember(await checksumOf(temporary));
  });
}
