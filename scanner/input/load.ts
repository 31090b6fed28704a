import { posix } from "node:path";
import { byPath, type SkillLocation } from "../../core/skill/find.ts";
import { SkillError } from "../../core/skill/limits.ts";
import { parseSkillFile } from "../../core/skill/parse.ts";
import type { BundledFile, Metadata, Skill } from "../../core/skill/skill.ts";
import { type Grant, grantsIn, grantsInSettings } from "../allowed-tools.ts";
import { startedIn } from "../analysis/mentions.ts";
import { PAGE } from "../analysis/sources.ts";
import type { Kind, Skip, Unread } from "../result.ts";
import { add, addSkillFile, type Contents, GIT_HISTORY, noContents, reviewSkipped, textsIn } from "./contents.ts";
import { diskFile, filesUnder, type SourceFile } from "./files.ts";
import { AGENT_FILE } from "./outside.ts";

/** What the rules and models are given, as plain JSON. */
export interface Readable {
  skill: Skill;
  /** The skill file's name as it is spelt on disk. */
  skillFile: string;
  /** Texts for the rules alone, which no model is sent. */
  extra: BundledFile[];
  /** Files that an agent loads or runs for certain, and those for which nothing says so. */
  used: string[];
  unused: string[];
  packed: string[];
}

/** A skill, or files outside any, which get one verdict. */
export interface Loaded {
  kind: Kind;
  path: string;
  name: string;
  readable: Readable;
  unread: Unread[];
  skipped: { path: string; reason: Skip }[];
  grants: Grant[];
}

const UNDECLARED = { permissions: [], tools: [], publisher: "", version: "", dependencies: [] };

/** Agents load the body of a skill whose frontmatter is broken, so that is no reason to skip it. */
function metadataOf(text: string, folderName: string): Metadata {
  try {
    const { name, description, tags } = parseSkillFile(Buffer.from(text), folderName);
    return { name, description, tags };
  } catch (error) {
    if (!(error instanceof SkillError)) throw error;
    return { name: folderName, description: "", tags: [] };
  }
}

/** Files that are no skill, as one with no name and no instructions. */
export function asLoaded(
  { kind, path, name }: Pick<Loaded, "kind" | "path" | "name">,
  { files, extra, packed, unread, skipped }: Contents,
  { used = [], unused = [] }: Partial<Readable> = {},
): Loaded {
  const skill = { name: "", description: "", tags: [], instructions: "", files: files.sort(byPath), ...UNDECLARED };
  const byName = files.map((file) => file.path).filter((file) => AGENT_FILE.test(file));
  return {
    kind,
    path,
    name,
    readable: { skill, skillFile: "SKILL.md", extra, used: [...used, ...byName], unused, packed },
    unread: unread.sort(byPath),
    skipped: skipped.map(({ file, reason }) => ({ path: file.path, reason })),
    grants: files.flatMap((file) => (PAGE.test(file.path) ? grantsIn : grantsInSettings)(file.path, file.content)),
  };
}

/** The instructions are the whole file, so that the frontmatter is scanned and lines have their real numbers. */
export async function loadSkill(
  { path, folderName }: Pick<SkillLocation, "path" | "folderName">,
  skillFile: SourceFile,
  others: SourceFile[],
): Promise<Loaded> {
  const contents = noContents();
  const instructions = await addSkillFile(contents, skillFile);
  for (const file of others) await add(contents, file, GIT_HISTORY.test(file.path) && instructions.includes(file.path));
  if (contents.skipped.length > 0) await reviewSkipped(contents, startedIn([instructions, ...textsIn(contents)]));
  const metadata = metadataOf(instructions, folderName);
  const loaded = asLoaded({ kind: "skill", path, name: metadata.name }, contents);
  const skill = { ...loaded.readable.skill, ...metadata, instructions };
  return {
    ...loaded,
    readable: { ...loaded.readable, skill, skillFile: skillFile.path },
    grants: [...grantsIn(skillFile.path, instructions), ...loaded.grants],
  };
}

/** `seen` is told of each file, by its real path. */
export async function loadFromDisk(location: SkillLocation, seen?: (real: string) => void): Promise<Loaded> {
  const skillFile = diskFile(location.real, { path: posix.basename(location.file.path), real: location.file.real });
  const files = await filesUnder(location.tree, location.real);
  for (const { real } of files) if (real) seen?.(real);
  return loadSkill(
    location,
    skillFile,
    files.filter(({ path }) => path !== skillFile.path),
  );
}
