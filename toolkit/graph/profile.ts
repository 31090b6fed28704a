import type { BundledFile, Skill } from "../../core/skill/skill.ts";
import { unique } from "../../core/util/collections.ts";
import { lineHashes } from "./clone-search.ts";
import { fileUsesIn } from "./file-types.ts";
import { type Line, linesOf } from "./lines.ts";
import { mentionsIn } from "./mentions.ts";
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
export type Profile = Awaited<ReturnType<typeof profileOf>>;

export interface Document {
  /** A path in the skill's folder, or an address, which many skills may share. */
  name: string;
  basis: "bundle" | "link";
  evidence: string;
}

const MAX_PER_KIND = 50;
const PAGE = /\.(?:mdx?|markdown|rst|txt|pdf|docx)$/i;
const NOT_A_PAGE = /(?:^|\/)(?:licen[cs]e|requirements|skill)[^/]{0,20}$/i;
/** Drops the query, which may hold a key. A URL with a user name or a port is a service, not a document. */
const LINK = /\]\((https?:\/\/[\w.-]{1,100}(?:\/[^\s)?#]{0,200})?)[\s)?#]/g;

/** The pages that a skill bundles, and those on the web that it links to. */
function documentsOf(files: BundledFile[], lines: Line[]): Document[] {
  const bundled = files
    .filter(({ path }) => PAGE.test(path) && !NOT_A_PAGE.test(path))
    .map(({ path }): Document => ({ name: path, basis: "bundle", evidence: "is in the skill's folder" }));
  const linked = new Map<string, Document>();
  for (const { text, kind, place } of lines) {
    if (kind !== "prose" || !text.includes("](http")) continue;
    for (const [, name = ""] of text.matchAll(LINK))
      if (!linked.has(name)) linked.set(name, { name, basis: "link", evidence: `is linked from the ${place}` });
  }
  return [...bundled.slice(0, MAX_PER_KIND), ...[...linked.values()].slice(0, MAX_PER_KIND)];
}

const withoutVersion = (item: string): string => item.replace(/(?<=\S)(?:[@<>=~^]| [@<>=~^(*\d]).*/s, "");

/** `names` are those of all the skills, in lower case. */
export async function profileOf(source: SkillSource, names: ReadonlySet<string>) {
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
    /** The skills that its frontmatter lists, in lower case. */
    requires: listed.filter((item) => item !== self && names.has(item)),
    missing,
    mentions: mentions.filter((mention) => names.has(mention.name)),
    fileUses: fileUsesIn(lines),
    documents: documentsOf(files, lines),
    lines: lineHashes(instructions),
    ratings: ratingsOf(skill, lines, missing),
  });
}
