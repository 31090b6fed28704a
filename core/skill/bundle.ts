import { isUtf8 } from "node:buffer";
import { stat } from "node:fs/promises";
import { posix } from "node:path";
import { causeOf, readBounded } from "./disk.ts";
import { byPath, type SkillLocation } from "./find.ts";
import { enforce, LimitError } from "./limits.ts";
import type { BundledFile } from "./skill.ts";
import { joinPath, type Place, type Problem, walk } from "./walk.ts";

export function bundledFile(path: string, bytes: Buffer): BundledFile {
  const encoding = isUtf8(bytes) ? "utf8" : "base64";
  return { path, encoding, content: bytes.toString(encoding) };
}

const APPLE_DOUBLE = Buffer.from([0, 5, 0x16, 7]);

/** Judged by content as well, or naming a script `._run.sh` would hide it from every defense. */
export function isFinderData(path: string, bytes: Buffer): boolean {
  return posix.basename(path).startsWith("._") && bytes.subarray(0, APPLE_DOUBLE.length).equals(APPLE_DOUBLE);
}

async function listFiles(location: SkillLocation, problems: Problem[]): Promise<Place[]> {
  const entries: Place[] = [];
  for await (const listing of walk(location.tree, location.real, (name) => name !== ".git")) {
    if (listing.kind !== "listing") {
      if (listing.isTooDeep) throw new LimitError("folderDepth");
      problems.push(listing);
      continue;
    }
    for (const entry of listing.entries) {
      if ("message" in entry) problems.push(entry);
      else if (entry.kind === "file" && joinPath(location.path, entry.path) !== location.file.path) entries.push(entry);
      else if (entry.name === ".git") problems.push({ kind: "warning", path: entry.path, message: "git's own data" });
    }
    enforce("files", entries.length);
  }
  return entries.sort(byPath);
}

/** Sizes come first, so that a skill over a limit is refused before any of it is loaded. */
async function checkSizes(entries: Place[]): Promise<void> {
  let total = 0;
  for (const { path, real } of entries) {
    // A file that cannot be measured cannot be read either, and is reported then.
    const size = (await stat(real).catch(() => undefined))?.size ?? 0;
    enforce("bundledFileBytes", size, path);
    total += size;
    enforce("skillBytes", total);
  }
}

/** All of a skill's files but the skill file, which need not be valid. Throws a `LimitError` past a limit. */
export async function readBundle(location: SkillLocation) {
  const problems: Problem[] = [];
  const entries = await listFiles(location, problems);
  await checkSizes(entries);

  const files: BundledFile[] = [];
  for (const { path, real } of entries) {
    try {
      const bytes = await readBounded(real, "bundledFileBytes");
      if (!isFinderData(path, bytes)) files.push(bundledFile(path, bytes));
    } catch (error) {
      problems.push({ kind: "error", path, message: causeOf(error) });
    }
  }
  problems.sort(byPath);
  return {
    files,
    /** Files that are missing from `files`, by their path from the root. */
    errors: problems
      .filter((problem) => problem.kind === "error")
      .map(({ path, message }) => ({ path: posix.join(location.path, path), message })),
    warnings: problems.map(({ path, message }) => `${path} was left out: ${message}`),
  };
}
