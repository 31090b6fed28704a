import { readlink } from "node:fs/promises";
import { join } from "node:path";
import { sha256 } from "../util/hash.ts";
import { bundledFile } from "./bundle.ts";
import { causeOf, readBounded } from "./disk.ts";
import { byPath, type ReadError, type SkillLocation } from "./find.ts";
import { enforce } from "./limits.ts";
import { textsOf } from "./passages.ts";
import type { BundledFile, Skill } from "./skill.ts";
import { joinPath, type Place, walk } from "./walk.ts";

/** What a folder holds besides a skill's fields and bundled files. With those, it accounts for every byte. */
export interface SkillSource {
  /** The skill file as it is on disk, with all of its frontmatter and comments. */
  skillFile: BundledFile;
  /** By path: the hash of each file that is not bundled, the target of each link, and what any special file is. */
  others: [path: string, identity: string][];
  /** The files that are not bundled, and could still be run. */
  skipped: BundledFile[];
  /** Content that is there and could not be read, by its path from the skill's folder. */
  unread: ReadError[];
}

const GIT_DATA =
  /(?:^|\/)\.git\/(?:\w*HEAD|\w+MSG|description|index|packed-refs|shallow|hooks\/[\w-]+\.sample|(?:info|logs|refs|objects|modules|worktrees|lfs)\/.*)$/;
/** A remote's URL can hold a token. */
const GIT_CONFIG = /(?:^|\/)\.git\/(?:.*\/)?config$/;

export async function readSource(
  skill: Pick<Skill, "instructions" | "files">,
  location: SkillLocation,
): Promise<SkillSource> {
  const bundled = new Set(skill.files.map(({ path }) => path));
  const mentions = textsOf(skill).filter(({ text }) => text.includes(".git/"));
  const isGitsOwn = (path: string): boolean =>
    GIT_CONFIG.test(path) || (GIT_DATA.test(path) && !mentions.some(({ text }) => text.includes(path)));
  const source: SkillSource = { skillFile: bundledFile("", Buffer.alloc(0)), others: [], skipped: [], unread: [] };
  let keptBytes = 0;

  async function read({ path, real }: Place): Promise<void> {
    const bytes = await readBounded(real, "bundledFileBytes");
    if (joinPath(location.path, path) === location.file.path) {
      source.skillFile = bundledFile(path, bytes);
      return;
    }
    source.others.push([path, sha256(bytes)]);
    if (isGitsOwn(path)) return;
    keptBytes += bytes.length;
    enforce("skillBytes", keptBytes);
    source.skipped.push(bundledFile(path, bytes));
  }

  for await (const listing of walk(location.tree, location.real, () => true)) {
    if (listing.kind !== "listing") {
      source.unread.push({ path: listing.path, message: listing.message });
      continue;
    }
    for (const entry of listing.entries) {
      const { path } = entry;
      const target = await readlink(join(listing.real, entry.name)).catch(() => undefined);
      if (target !== undefined) source.others.push([path, `link to ${target}`]);
      else if (entry.kind === "warning") source.others.push([path, "special file"]);
      if (entry.kind === "error") source.unread.push({ path, message: entry.message });
      if (entry.kind === "file" && !bundled.has(path))
        await read(entry).catch((error: unknown) => source.unread.push({ path, message: causeOf(error) }));
    }
  }
  source.unread.sort(byPath);
  return source;
}
