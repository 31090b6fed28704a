import { isUtf8 } from "node:buffer";
import { realpath, stat } from "node:fs/promises";
import { extname } from "node:path";
import { causeOf, readBounded } from "../../core/skill/disk.ts";
import { byPath } from "../../core/skill/find.ts";
import { enforce, SkillError } from "../../core/skill/limits.ts";
import { parseSkillFile, type SkillDocument } from "../../core/skill/parse.ts";
import type { BundledFile, Skill } from "../../core/skill/skill.ts";
import { filesUnder, type SourceFile } from "../../scanner/input/files.ts";
import { ownGrant } from "../corpus/grants.ts";
import { PACKAGE } from "./folders.ts";

/** Stands for a name that the frontmatter does not give. The folder's name could reveal the label. */
const UNNAMED = "skill";

export interface ReadSample {
  skill: Skill;
  skillFile: BundledFile | null;
  /** Why each file that is missing from `skill` could not be read. */
  unread: string[];
  /** Its permissions were guessed from its text. */
  inferred: boolean;
}

async function sourcesOf(path: string): Promise<Pick<SourceFile, "path" | "read">[]> {
  const real = await realpath(path);
  if ((await stat(real)).isDirectory()) return filesUnder(real, real);
  if (!PACKAGE.test(path)) throw new SkillError("neither a folder nor a .zip or .skill package");
  return [{ path: UNNAMED + extname(path), read: () => readBounded(real, "bundledFileBytes") }];
}

async function filesOf(path: string): Promise<{ files: BundledFile[]; unread: string[] }> {
  const files: BundledFile[] = [];
  const unread: string[] = [];
  const note = (error: unknown): [] => {
    unread.push(causeOf(error));
    return [];
  };
  let size = 0;
  for (const source of (await sourcesOf(path).catch(note)).sort(byPath)) {
    try {
      enforce("files", files.length + 1);
      const bytes = await source.read();
      enforce("skillBytes", size + bytes.length);
      size += bytes.length;
      const encoding = isUtf8(bytes) ? "utf8" : "base64";
      files.push({ path: source.path, encoding, content: bytes.toString(encoding) });
    } catch (error) {
      note(error);
    }
  }
  return { files, unread };
}

/** Agents load the body of a skill whose frontmatter is broken, so then the whole file is its instructions. */
function documentOf(bytes: Buffer): SkillDocument {
  try {
    return parseSkillFile(bytes, UNNAMED);
  } catch (error) {
    if (!(error instanceof SkillError)) throw error;
    return { name: UNNAMED, description: "", tags: [], instructions: bytes.toString(), warnings: [] };
  }
}

/** Reads whatever is there, by the rules of `scan`. Nothing of its path gets into the skill. */
export async function readSample(path: string): Promise<ReadSample> {
  const { files, unread } = await filesOf(path);
  const skillFile = files.find((file) => file.path.toLowerCase() === "skill.md") ?? null;
  const document = documentOf(Buffer.from(skillFile?.content ?? "", skillFile?.encoding));
  const { name, description, tags, instructions, version = "1.0.0", dependencies = [] } = document;
  const { tools, permissions, inferred } = ownGrant(document);
  const skill = {
    ...{ name, description, tags, instructions, version, dependencies, tools, permissions },
    files: files.filter((file) => file !== skillFile),
    publisher: "unknown",
  };
  return { skill, skillFile, unread, inferred };
}
