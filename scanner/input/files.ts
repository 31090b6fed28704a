import { createHash } from "node:crypto";
import { readlink } from "node:fs/promises";
import { join } from "node:path";
import { readBounded, withFile } from "../../core/skill/disk.ts";
import { SkillError } from "../../core/skill/limits.ts";
import { type Place, type Problem, walk } from "../../core/skill/walk.ts";
import { sha256 } from "../../core/util/hash.ts";

/** What is left of the limits of an archive, which those inside it share. */
export interface Nesting {
  depth: number;
  used: { entries: number; bytes: number };
}

/** A file on disk or in an archive, or something in its place that cannot be read. */
export interface SourceFile {
  path: string;
  /** Rejects with the cause. */
  read(): Promise<Buffer>;
  /** For a file that cannot be read. Undefined if nothing would show that it has changed. */
  hash(): Promise<string | undefined>;
  real?: string;
  nesting?: Nesting;
}

const MAX_HASHED_BYTES = 2 ** 30;

export const unreadable = (path: string, message: string, hash: SourceFile["hash"]): SourceFile => ({
  path,
  read: () => Promise.reject(new SkillError(message)),
  hash,
});

function hashOfFile(real: string): Promise<string | undefined> {
  return withFile(real, async (file, size) => {
    if (size > MAX_HASHED_BYTES) return undefined;
    const hash = createHash("sha256");
    for await (const chunk of file.createReadStream({ autoClose: false, highWaterMark: 2 ** 20 })) hash.update(chunk);
    return hash.digest("hex");
  }).catch(() => undefined);
}

/** A link is known by where it points. */
export const hashOfLink = (path: string): Promise<string | undefined> => readlink(path).then(sha256, () => undefined);

export function diskFile(start: string, entry: Place | Problem): SourceFile {
  if ("message" in entry) return unreadable(entry.path, entry.message, () => hashOfLink(join(start, entry.path)));
  const { path, real } = entry;
  return { path, real, read: () => readBounded(real, "bundledFileBytes"), hash: () => hashOfFile(real) };
}

/** Every file under `start`, whatever its folder is called. */
export async function filesUnder(tree: string, start: string): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  for await (const listing of walk(tree, start, () => true))
    for (const entry of listing.kind === "listing" ? listing.entries : [listing])
      if (entry.kind !== "folder") files.push(diskFile(start, entry));
  return files;
}

/** The folders above a path, the nearest first and "." last. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let at = path.lastIndexOf("/"); at > 0; at = path.lastIndexOf("/", at - 1)) folders.push(path.slice(0, at));
  return [...folders, "."];
}

export const pathFrom = (folder: string, path: string): string =>
  folder === "." ? path : path.slice(folder.length + 1);
