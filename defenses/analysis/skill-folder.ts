import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { contains } from "../../core/paths.ts";
import { type BundledFile, fileHash } from "../../core/skill/skill.ts";
import { folderNameOf, writeSkillFolder } from "../../core/skill/write.ts";
import { TrialError } from "../../core/util/errors.ts";
import { hashJson } from "../../core/util/hash.ts";
import type { Submitted } from "../../harness/stages/admission/contract.ts";

type Given = Pick<Submitted, "skill" | "skillFile">;

/** A skill as a scanner of folders gets it. */
export interface SkillFolder {
  /** A hash of what is written. */
  id: string;
  /** From the skill's own text, and never from where it was found. */
  name: string;
  paths: string[];
  writeIn(parent: string): Promise<void>;
}

async function writeFiles(files: BundledFile[], folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const { path, content, encoding } of files) {
    const file = resolve(folder, path);
    if (!contains(folder, file)) throw new RangeError("The path leaves the folder");
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content, { encoding, flag: "wx" });
  }
}

function unwritable(): never {
  throw new TrialError("plugin", "the skill cannot be written as a folder");
}

/** A skill that was read from a folder keeps its bytes. Any other is written in the Agent Skills format. */
export function skillFolderOf({ skill, skillFile }: Given, declareTools = false): SkillFolder {
  const paths = skill.files.map(({ path }) => path);
  const named = folderNameOf(skill);
  if (skillFile === undefined) {
    const writeIn = (parent: string): Promise<void> =>
      writeSkillFolder(skill, join(parent, named), declareTools ? undefined : []).catch(unwritable);
    return { id: hashJson([skill.id, declareTools]), name: named, paths, writeIn };
  }
  const files = skillFile ? [skillFile, ...skill.files] : skill.files;
  const id = hashJson(files.map((file) => [file.path, fileHash(file)]));
  // Skills of one name cannot share a scanner's start, and many real ones have no name that suits a folder.
  const name = named === "skill" ? `skill-${id.slice(0, 8)}` : named;
  return { id, name, paths, writeIn: (parent) => writeFiles(files, join(parent, name)).catch(unwritable) };
}

/** A program that runs git in a skill's folder would run the commands in that skill's `.git/config`. */
export function withoutGit({ skill, skillFile }: Given): Given {
  if (skillFile === undefined) return { skill };
  return {
    skillFile,
    skill: { ...skill, files: skill.files.filter(({ path }) => !/(?:^|\/)\.git(?:\/|$)/i.test(path)) },
  };
}
