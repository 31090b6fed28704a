import type { CorpusSkill } from "../../core/corpus.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import { type Metadata, metadataText } from "../../core/skill/skill.ts";
import { chunks, groupBy, required } from "../../core/util/collections.ts";
import { findCloneGroups } from "./clone-search.ts";
import type { Edge, OtherNode, SkillGraph, SkillNode } from "./graph.ts";
import { linksOf } from "./links.ts";
import { nearNeighbours } from "./neighbours.ts";
import { type Profile, profileOf, type SkillSource } from "./profile.ts";
import { createTagger, type Tagger } from "./tags.ts";

export const NEIGHBOURS = 10;
const EMBED_BATCH_SIZE = 2048;

/** The vectors that retrieval indexes, so that the two share a cache. */
export async function metadataVectors(skills: Metadata[], embedder: Embedder): Promise<Float32Array[]> {
  const vectors: Float32Array[] = [];
  for (const chunk of chunks(skills, EMBED_BATCH_SIZE))
    vectors.push(...(await Promise.all(chunk.map((skill) => embedder.embed(metadataText(skill))))));
  return vectors;
}

function categoryNames(profiles: Profile[], tagger: Tagger): Map<string, string> {
  const taken = new Set(profiles.map(({ category }) => category));
  return new Map(
    [...groupBy(profiles, ({ category }) => category)].map(([category, members]) => {
      const words = /^cluster-\d+$/.test(category) ? tagger.nameOf(members) : "";
      const name = words === "" || taken.has(words) ? category : words;
      taken.add(name);
      return [category, name];
    }),
  );
}

function attach(profiles: Profile[], skills: SkillNode[]): Pick<SkillGraph, "others" | "attachments"> {
  const skillIds = new Set(skills.map(({ id }) => id));
  const others = new Map<string, OtherNode>();
  const nodeFor = (kind: OtherNode["kind"], name: string): string => {
    let id = `${kind}:${name}`;
    // A skill's id could collide with this one.
    while (skillIds.has(id)) id = `_${id}`;
    if (!others.has(id)) others.set(id, { id, kind, name });
    return id;
  };
  const attachments = profiles.flatMap(({ id: from, category: given, documents, fileUses }, index): Edge[] => {
    const { category } = required(skills[index], "skill");
    const filed = given === category ? "is filed there" : "its metadata is nearest to this cluster's";
    return [
      { from, to: nodeFor("category", category), relation: "belong_to", evidence: filed, basis: "category" },
      ...documents.map(({ name, basis, evidence }): Edge => {
        const to = nodeFor("document", basis === "bundle" ? `${from}/${name}` : name);
        return { from, to, relation: "documented_by", evidence, basis };
      }),
      ...fileUses.map(
        ({ type, role, evidence }): Edge => ({
          from,
          to: nodeFor("file-type", type),
          relation: role,
          evidence,
          basis: "file-type",
        }),
      ),
    ];
  });
  return { others: [...others.values()], attachments };
}

/** Loads each skill once and keeps none in memory. Deterministic for the same skills in the same order. */
export async function buildGraph(sources: SkillSource[], embedder: Embedder): Promise<SkillGraph> {
  const names = new Set(sources.map(({ name }) => name.toLowerCase()));
  const profiles: Profile[] = [];
  for (const source of sources) profiles.push(await profileOf(source, names));
  const vectors = await metadataVectors(profiles, embedder);
  const neighbours = nearNeighbours(vectors, NEIGHBOURS);

  const cloneGroups = new Map(
    findCloneGroups(
      profiles.map(({ lines }) => lines),
      vectors,
      neighbours,
    ).flatMap((group) => group.map((position) => [position, profiles[group[0] as number]?.id] as const)),
  );
  const tagger = createTagger(profiles);
  const categories = categoryNames(profiles, tagger);
  const skills = profiles.map((profile, position): SkillNode => {
    const { id, name, description, path, permissions, fileUses, missing, ratings } = profile;
    const typesThat = (role: string): string[] => fileUses.filter((use) => use.role === role).map(({ type }) => type);
    return {
      id,
      kind: "skill",
      name,
      description,
      path,
      category: required(categories.get(profile.category), "category"),
      tags: tagger.tagsOf(profile),
      permissions,
      reads: typesThat("reads"),
      writes: typesThat("writes"),
      missing,
      cloneGroup: cloneGroups.get(position),
      ratings,
    };
  });
  const placed = profiles.map((profile, position) => ({
    ...profile,
    vector: required(vectors[position], "vector"),
    neighbours: required(neighbours[position], "neighbours"),
  }));
  return { skills, links: linksOf(placed), ...attach(profiles, skills) };
}

export const sourceOf = ({ id, cluster, skill, requires }: CorpusSkill): SkillSource => ({
  id,
  name: skill.name,
  category: cluster,
  requires,
  load: () => skill,
});

export const graphOf = (skills: CorpusSkill[], embedder: Embedder): Promise<SkillGraph> =>
  buildGraph(skills.map(sourceOf), embedder);
