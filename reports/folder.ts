import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { InputError, messageOf } from "../core/util/errors.ts";
import { sha256 } from "../core/util/hash.ts";

/** Content by path, relative and with forward slashes. */
export type Files = Map<string, string | Buffer>;

/** The hash of each file that the last report wrote, which is how the next one knows what it may replace. */
const HASH_FILE = ".skillsec-report.json";
const fileHashes = z.record(z.string().regex(/^\w[\w.-]*(\/\w[\w.-]*)*$/), z.string());

function readHashes(path: string): Map<string, string> {
  if (!lstatSync(path, { throwIfNoEntry: false })) return new Map();
  try {
    return new Map(Object.entries(fileHashes.parse(JSON.parse(readFileSync(path, "utf8")))));
  } catch (error) {
    const reason = error instanceof z.ZodError ? "it is not a list of a report's files" : messageOf(error);
    throw new InputError(`Cannot read ${path}: ${reason}. Remove it, or choose another --out.`);
  }
}

const hasHash = (path: string, hashes: (string | undefined)[]): boolean =>
  Boolean(lstatSync(path, { throwIfNoEntry: false })?.isFile()) && hashes.includes(sha256(readFileSync(path)));

/** Replaces the folder's last report. Any other file, or one edited since, is never changed or removed. */
export function writeFolder(folder: string, files: Files): void {
  for (const parent of new Set([folder, ...[...files.keys()].map((name) => dirname(join(folder, name)))])) {
    if (existsSync(parent) && !statSync(parent).isDirectory()) throw new InputError(`${parent} is not a folder.`);
  }
  const earlier = readHashes(join(folder, HASH_FILE));
  const hashes = new Map([...files].map(([name, content]) => [name, sha256(content)]));
  const foreign = [...files.keys()].filter((name) => {
    const path = join(folder, name);
    return lstatSync(path, { throwIfNoEntry: false }) && !hasHash(path, [earlier.get(name), hashes.get(name)]);
  });
  if (foreign.length > 0) {
    throw new InputError(
      `Nothing was written: in ${folder}, these were edited or are not from a report: ${foreign.join(", ")}. Move them, or choose another --out.`,
    );
  }

  for (const [name, hash] of earlier) {
    if (!files.has(name) && hasHash(join(folder, name), [hash])) rmSync(join(folder, name));
  }
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  rmSync(join(folder, HASH_FILE), { force: true });
  writeFileSync(join(folder, HASH_FILE), `${JSON.stringify(Object.fromEntries(hashes), null, 2)}\n`);
}
