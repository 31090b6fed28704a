import { lstat, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "yaml";
import { mayEscape } from "../paths.ts";
import { InputError } from "../util/errors.ts";
import { listText, splitTools } from "./lists.ts";
import type { Skill } from "./skill.ts";
import { agentTools, withAgentCalls, writtenName } from "./write-tools.ts";

/** Strict YAML readers refuse these characters or take them for line ends, and some end the frontmatter at any `---`. */
const NEEDS_ESCAPE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]|-(?=--)/g;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Quotes every string, so that no loader reads `1.10`, `no` or a colon as anything but text. */
export const quotedYaml = (value: unknown): string =>
  stringify(value, {
    aliasDuplicateObjects: false,
    defaultKeyType: "PLAIN",
    defaultStringType: "QUOTE_DOUBLE",
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  });

/** What the format has no field for. Its `metadata` holds only text. */
function metadataOf({ version, tags, permissions, tools, dependencies }: Skill): Record<string, string | undefined> {
  return {
    version: version || undefined,
    tags: listText(tags) || undefined,
    dependencies: dependencies.length > 0 ? JSON.stringify(dependencies) : undefined,
    "skillsec-permissions": listText(permissions.toSorted()),
    "skillsec-tools": listText(tools.toSorted().map(writtenName)),
  };
}

/** A SKILL.md in the Agent Skills format. Nothing is cut to the format's limits, since that would change an attack. */
export function skillFileText(skill: Skill, allowedTools: string[] = agentTools(skill.tools.toSorted())): string {
  const { name, description, instructions } = skill;
  // A tool name that `allowed-tools` would split in two is written only to the metadata.
  const whole = allowedTools.filter((tool) => splitTools(`${tool} ${tool}`)[1] === tool);
  const fields = { name, description, "allowed-tools": whole.join(" ") || undefined, metadata: metadataOf(skill) };
  const yaml = quotedYaml(fields);
  return `---\n${yaml.replace(NEEDS_ESCAPE, escaped)}---\n${withAgentCalls(instructions)}`;
}

/** The format wants a folder named as its skill. A name that is not safe as a folder's on every system gets `skill`. */
export function folderNameOf({ name }: Pick<Skill, "name">): string {
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{N}-]*$/u.test(name) && name === name.toLowerCase().normalize("NFKC");
  return isPlain && Buffer.byteLength(name) <= 255 && !/^(?:con|prn|aux|nul|com\d|lpt\d)$/.test(name) ? name : "skill";
}

/** Windows ignores the dots and spaces that end a name, and a written folder may be copied there. */
export const isWritable = (path: string): boolean =>
  !mayEscape(path) && path.split(/[/\\]/).every((part) => !/^[. ]*$|^\.git$|\0/i.test(part));

function checkPaths(skill: Skill): void {
  const taken = new Set(["SKILL.md"]);
  for (const { path } of skill.files) {
    if (!isWritable(path)) {
      throw new InputError(`The bundled path ${JSON.stringify(path)} must stay inside the folder, and out of .git.`);
    }
    if (taken.has(path)) throw new InputError(`The skill has two files at ${JSON.stringify(path)}.`);
    taken.add(path);
  }
}

/** Prepares a path for writing. A symlink left in the folder would redirect the write. */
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
export async function writeSkillFolder(skill: Skill, folder: string, allowedTools?: string[]): Promise<void> {
  checkPaths(skill);
  const text = skillFileText(skill, allowedTools);
  const files = [{ path: "SKILL.md", encoding: "utf8", content: text } as const, ...skill.files];
  await mkdir(folder, { recursive: true });
  for (const { path } of files) await clear(folder, path);
  // With "wx", names that a case-insensitive disk confuses fail instead of overwriting each other.
  for (const { path, content, encoding } of files) {
    await writeFile(join(folder, path), content, { encoding, flag: "wx" });
  }
}
