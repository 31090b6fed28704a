import { statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { folderOf } from "../../../core/skill/find.ts";
import { readSkills } from "../../../core/skill/read.ts";
import { InputError } from "../../../core/util/errors.ts";
import type { GovernedSkill } from "../identity.ts";
import { checked, skillSchema } from "../saved.ts";

export interface SourceFolder {
  /** Absolute. */
  folder: string;
  skill: GovernedSkill;
  executables: string[];
}

/** Windows has no such bit, and its modes never show one. */
export const isExecutable = ({ mode }: { mode: number }): boolean => (mode & 0o100) !== 0;

export const pathFrom = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/") || ".";

/** The skills under these paths, and what could not be read. */
export async function readFolders(paths: string[]): Promise<{ folders: SourceFolder[]; errors: string[] }> {
  const folders = new Map<string, SourceFolder>();
  const errors: string[] = [];
  for (const path of paths) {
    const [root, read] = [await folderOf(path), await readSkills(path)];
    if (read.skills.length + read.errors.length === 0) throw new InputError(`There is no SKILL.md under ${path}.`);
    errors.push(...read.errors.map((error) => `${pathFrom(".", join(root, error.path))}: ${error.message}`));
    for (const found of read.skills) {
      const folder = join(root, found.path);
      const skill = checked("The skill", skillSchema, { ...found, tools: [...new Set(found.allowedTools)] });
      const files = [...(skill.source ? [skill.source.skillFile] : []), ...skill.files].map((file) => file.path);
      folders.set(folder, {
        folder,
        skill,
        executables: files.filter((file) => isExecutable(statSync(join(folder, file)))),
      });
    }
  }
  return { folders: [...folders.values()], errors };
}
