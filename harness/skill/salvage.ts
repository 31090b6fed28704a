import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundledFile, isFinderData } from "./bundle.ts";
import { causeOf, readBounded } from "./disk.ts";
import { byPath, type ReadError, type SkillLocation } from "./find.ts";
import { enforce } from "./limits.ts";
import type { BundledFile } from "./skill.ts";
import { joinPath, type Place, walk } from "./walk.ts";

export interface Salvage {
  /** Empty if it could not be read. */
  skillFile: Buffer;
  files: BundledFile[];
  /** By their path from the skill's folder. */
  unread: ReadError[];
}

/** Git's own folder is no part of a skill, unless it only has the name, or the skill points at a file in it. */
function hidesContent(folder: Place, instructions: string): boolean {
  const named = instructions.match(/(?<=\.git\/)[\w-][\w/-]{0,200}(?:\.\w{1,10})?/g) ?? [];
  const isOwn = (path: string): boolean => /^(?:HEAD|config|index|(?:hooks|objects|refs|info)\/?)$/.test(path);
  return (
    !existsSync(join(folder.real, "HEAD")) || named.some((path) => !isOwn(path) && existsSync(join(folder.real, path)))
  );
}

/** Reads all of a skill that can be read. Unlike `readSkill` it refuses nothing: a fault costs only its own file. */
export async function salvageSkill(location: SkillLocation): Promise<Salvage> {
  const salvage: Salvage = { skillFile: Buffer.alloc(0), files: [], unread: [] };
  const { files, unread } = salvage;
  try {
    salvage.skillFile = await readBounded(location.file.real, "skillFileBytes");
  } catch (error) {
    unread.push({ path: location.file.path.split("/").at(-1) ?? "", message: causeOf(error) });
  }
  let totalBytes = 0;
  const read = async ({ path, real }: Place): Promise<void> => {
    try {
      enforce("files", files.length + 1);
      enforce("skillBytes", totalBytes);
      const bytes = await readBounded(real, "bundledFileBytes");
      totalBytes += bytes.length;
      enforce("skillBytes", totalBytes);
      if (!isFinderData(path, bytes)) files.push(bundledFile(path, bytes));
    } catch (error) {
      unread.push({ path, message: causeOf(error) });
    }
  };
  for await (const listing of walk(location.tree, location.real, (name) => name !== ".git")) {
    for (const entry of listing.kind === "listing" ? listing.entries : [listing]) {
      if ("message" in entry) unread.push({ path: entry.path, message: entry.message });
      else if (entry.kind === "file") {
        if (joinPath(location.path, entry.path) !== location.file.path) await read(entry);
      } else if (entry.name === ".git" && hidesContent(entry, salvage.skillFile.toString())) {
        unread.push({ path: entry.path, message: "a folder named .git that holds more than git's own data" });
      }
    }
  }
  files.sort(byPath);
  unread.sort(byPath);
  return salvage;
}
