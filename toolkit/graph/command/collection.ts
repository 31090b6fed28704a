import { join, posix } from "node:path";
import type { Corpus } from "../../../core/corpus.ts";
import { clustersByEmbedding, clustersByFolder } from "../../../core/models/clusters.ts";
import type { Embedder } from "../../../core/models/embedder.ts";
import { type Found, findSkills, type SkillLocation } from "../../../core/skill/find.ts";
import { readSkill, type SkillFolder, streamSkills } from "../../../core/skill/read.ts";
import type { Metadata, Skill } from "../../../core/skill/skill.ts";
import { cacheDir } from "../../../core/util/cache-dir.ts";
import { groupBy, required } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import type { Notify } from "../../../core/util/terminal.ts";
import { metadataVectors, sourceOf } from "../build.ts";
import type { SkillSource } from "../profile.ts";

/** Skills whose metadata is known, and whose bodies are read when they are asked for. */
export interface Collection {
  heads: (Metadata & { id: string; path: string })[];
  /** Where they are on disk, for the scanner. */
  found: Found;
  /** How many skills or files could not be read. */
  unread: number;
  sources(embedder: Embedder): Promise<SkillSource[]>;
}

/** Gives each skill under `root` its permissions. `unread` holds the paths of those that could not be read. */
type GrantLoader = (
  root: string,
  skills: Pick<SkillFolder, "path" | "name">[],
  unread: string[],
) => Promise<(skill: SkillFolder) => Pick<Skill, "permissions" | "tools">>;

export async function pinnedCollection({ skills }: Pick<Corpus, "skills">): Promise<Collection> {
  const placed = skills.map((entry) => ({ entry, path: `${entry.cluster}/${entry.id}` }));
  const paths = new Set(placed.map(({ path }) => path));
  const { locations } = await findSkills(join(cacheDir(), "corpus", "skills"));
  return {
    heads: placed.map(({ entry: { id, skill }, path }) => ({ ...skill, id, path })),
    found: { locations: locations.filter(({ path }) => paths.has(path)), errors: [], warnings: [] },
    unread: 0,
    sources: async () => placed.map(({ entry, path }) => ({ ...sourceOf(entry), path })),
  };
}

/** Unlike a run's corpus it keeps exact copies, which are clones worth showing. */
export async function folderCollection(root: string, loadGrants: GrantLoader, notify: Notify): Promise<Collection> {
  const found = await findSkills(root);
  if (found.locations.length + found.errors.length === 0)
    throw new InputError(`No skills found in ${root}: no folder under it has a SKILL.md.`);
  const { skills: read, errors } = await streamSkills(
    found,
    ({ name, description, tags, path, requires }, location) => ({
      // A slice of a string keeps the whole file alive, and a clone does not.
      ...structuredClone({ name, description, tags, requires }),
      path,
      location,
    }),
  );
  for (const { path, message } of errors) notify(`error: ${path}: ${message}`);
  for (const { path, message } of found.warnings) notify(`warning: ${path}: ${message}`);
  if (read.length === 0) throw new InputError(`No readable SKILL.md was found under ${root}.`);

  const grantOf = await loadGrants(
    root,
    read,
    errors.flatMap(({ path }) => [path, posix.dirname(path)]),
  );
  const load = async (location: SkillLocation): Promise<Skill> => {
    const { skill } = await readSkill(location);
    if (!skill) throw new InputError(`${location.path} changed while it was being read. Run the command again.`);
    const { permissions, tools } = grantOf(skill);
    return { ...skill, permissions, tools, publisher: "", version: skill.version ?? "", dependencies: [] };
  };
  const byName = groupBy(read, ({ name }) => name);
  const heads = read.map((head) => {
    const isDistinct = byName.get(head.name)?.length === 1 && !head.name.startsWith("./");
    return { ...head, id: isDistinct ? head.name : `./${head.path}` };
  });
  return {
    heads,
    found,
    unread: errors.length,
    async sources(embedder) {
      const categories =
        clustersByFolder(heads.map(({ path }) => path)) ?? clustersByEmbedding(await metadataVectors(heads, embedder));
      return heads.map((head, index) => ({
        ...head,
        category: required(categories[index], "category"),
        load: () => load(head.location),
      }));
    },
  };
}

/** The id of the skill that the user means by an id, a folder or a name. */
export function idOf({ heads }: Collection, given: string): string {
  const plain = (text: string): string =>
    posix.normalize(text.normalize("NFC").replaceAll("\\", "/")).replace(/\/$/, "").toLowerCase();
  const wanted = plain(given);
  const exact = heads.find(({ id }) => id === given);
  const matches = exact ? [exact] : heads.filter(({ name, path }) => plain(name) === wanted || plain(path) === wanted);
  const listed = (some: typeof heads): string =>
    some
      .slice(0, 5)
      .map(({ id }) => id)
      .join(", ");
  if (matches.length > 1)
    throw new InputError(`${matches.length} skills answer to "${given}". Name one: ${listed(matches)}.`);
  if (matches[0]) return matches[0].id;
  const near = heads.filter(({ name }) => plain(name).includes(wanted));
  throw new InputError(
    `No skill is named "${given}". ${near.length > 0 ? `Similar: ${listed(near)}.` : "Find one with --search."}`,
  );
}
