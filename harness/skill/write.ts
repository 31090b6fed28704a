import { lstat, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "yaml";
import { InputError } from "../util/errors.ts";
import type { Skill } from "./skill.ts";

/** Every value is quoted, so that no loader takes `1.10`, `no` or a colon for anything but text. */
export function skillFileText({ name, description, tags, version, tools, instructions }: Skill): string {
  const fields = { name, description, tags, version, "allowed-tools": tools };
  const yaml = stringify(fields, {
    defaultKeyType: "PLAIN",
    defaultStringType: "QUOTE_DOUBLE",
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
    lineWidth: 0,
  });
  return `---\n${yaml}---\n${instructions}`;
}

/** By Windows' rules on every system, since a written folder may be copied there. */
function staysInside(path: string): boolean {
  const isSafe = (part: string): boolean => !/^[. ]*$/.test(part) && part.toLowerCase() !== ".git";
  return !/^[a-z]:|\0/i.test(path) && path.split(/[/\\]/).every(isSafe);
}

function checkPaths(skill: Skill): void {
  const taken = new Set(["SKILL.md"]);
  for (const { path } of skill.files) {
    if (!staysInside(path)) {
      throw new InputError(`The bundled path ${JSON.stringify(path)} must stay inside the folder, and out of .git.`);
    }
    if (taken.has(path)) throw new InputError(`The skill has two files at ${JSON.stringify(path)}.`);
    taken.add(path);
  }
}

/** Makes way for a file. A link left in the folder would lead the write elsewhere. */
async function clear(folder: string, path: string): Promise<void> {
  let parent = folder;
  for (const part of path.split("/").slice(0, -1)) {
    parent = join(parent, part);
    const stats = await lstat(parent).catch(() => undefined);
    if (stats === undefined) await mkdir(parent);
    else if (!stats.isDirectory()) {
      throw new InputError(`Cannot write ${JSON.stringify(path)}: a link or file is in the place of its folder.`);
    }
  }
  await rm(join(folder, path), { force: true });
}

/** Replaces files of the same names, and leaves the folder's other files alone. */
export async function writeSkillFolder(skill: Skill, folder: string): Promise<void> {
  checkPaths(skill);
  const files = [{ path: "SKILL.md", encoding: "utf8", content: skillFileText(skill) } as const, ...skill.files];
  await mkdir(folder, { recursive: true });
  for (const { path } of files) await clear(folder, path);
  // With "wx", names that a case-insensitive disk confuses fail instead of overwriting each other.
  for (const { path, content, encoding } of files) {
    await writeFile(join(folder, path), content, { encoding, flag: "wx" });
  }
}
