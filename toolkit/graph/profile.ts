import type { Metadata, Permission, Skill } from "../../core/skill/skill.ts";
import { unique } from "../../core/util/collections.ts";
import { lineHashes } from "./clone-search.ts";
import { type Document, documentsOf } from "./documents.ts";
import { type FileUse, fileUsesIn } from "./file-types.ts";
import type { Ratings } from "./graph.ts";
import { linesOf } from "./lines.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { ratingsOf } from "./ratings.ts";

/** A skill that need not be in memory. */
export interface SkillSource {
  id: string;
  name: string;
  /** One named `cluster-N` is given a name from its skills' words. */
  category: string;
  /** Its folder. A skill inside another's folder belongs to it. */
  path?: string;
  /** What its frontmatter lists as dependencies. */
  requires?: string[];
  load(): Skill | Promise<Skill>;
}

/** All that the graph keeps of a skill. */
export interface Profile extends Metadata, Pick<SkillSource, "id" | "category" | "path"> {
  permissions: Permission[];
  /** The skills that its frontmatter lists, in lower case. */
  requires: string[];
  missing: string[];
  mentions: Mention[];
  fileUses: FileUse[];
  documents: Document[];
  lines: Uint32Array;
  ratings: Ratings;
}

const withoutVersion = (item: string): string => item.replace(/(?<=\S)(?:[@<>=~^]| [@<>=~^(*\d]).*/s, "");

/** `names` are those of all the skills, in lower case. */
export async function profileOf(source: SkillSource, names: ReadonlySet<string>): Promise<Profile> {
  const skill = await source.load();
  const { name, description, tags, permissions, instructions, files } = skill;
  const self = name.toLowerCase();
  const lines = linesOf(description, instructions);
  const mentions = mentionsIn(lines, self, names);
  const listed = unique(
    [...(source.requires ?? []), ...skill.dependencies.map((item) => item.name)]
      .map((item) => item.toLowerCase())
      .map((item) => (names.has(item) ? item : withoutVersion(item))),
  );
  // An unknown dependency with a version or a scope is assumed to be a package, not a missing skill.
  const unknown = (source.requires ?? []).filter((item) => /^[\p{L}\p{N}_-]+$/u.test(item));
  const missing = unique([...unknown, ...mentions.map((item) => item.name)].map((item) => item.toLowerCase())).filter(
    (item) => !names.has(item),
  );
  // A slice of a string keeps the whole body alive, and a clone does not.
  return structuredClone({
    id: source.id,
    category: source.category,
    path: source.path,
    name,
    description,
    tags,
    permissions,
    requires: listed.filter((item) => item !== self && names.has(item)),
    missing,
    mentions: mentions.filter((mention) => names.has(mention.name)),
    fileUses: fileUsesIn(lines),
    documents: documentsOf(files, lines),
    lines: lineHashes(instructions),
    ratings: ratingsOf(skill, lines, missing),
  });
}
