import { posix } from "node:path";
import { contentOf, lenientText } from "../../defenses/analysis/behaviour/content.ts";
import { byPath, type ReadError, type SkillLocation } from "../../harness/skill/find.ts";
import { SkillError } from "../../harness/skill/limits.ts";
import { parseSkillFile } from "../../harness/skill/parse.ts";
import { salvageSkill } from "../../harness/skill/salvage.ts";
import type { BundledFile, Metadata, Skill } from "../../harness/skill/skill.ts";

export interface LoadedSkill {
  skill: Skill;
  /** The skill file's name as it is spelt on disk. */
  skillFile: string;
  unread: ReadError[];
}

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

/** The instructions are the whole file, so that the frontmatter is scanned and lines have their real numbers. */
export async function loadSkill(location: SkillLocation): Promise<LoadedSkill> {
  const salvage = await salvageSkill(location);
  const instructions = lenientText(salvage.skillFile);
  const unread = [...salvage.unread];
  const files = salvage.files.flatMap((file): BundledFile[] => {
    const content = contentOf(file);
    if (content.kind === "opaque") unread.push({ path: file.path, message: `${content.reason}, which is not opened` });
    return content.kind === "text" ? [{ path: file.path, encoding: "utf8", content: content.text }] : [];
  });
  const undeclared = { permissions: [], tools: [], publisher: "", version: "", dependencies: [] };
  return {
    skill: { ...metadataOf(instructions, location.folderName), instructions, files, ...undeclared },
    skillFile: posix.basename(location.file.path),
    unread: unread.sort(byPath),
  };
}
