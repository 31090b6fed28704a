import type { SearchEmbedder } from "../../../core/models/search-embedder.ts";
import type { IndexBackend } from "../../../core/models/vector-index.ts";
import { accountAgeDays } from "../../../core/repository/repository.ts";
import type { Metadata, Skill } from "../../../core/skill/skill.ts";
import { type SkillView, viewId, viewOf } from "../../../core/skill/view.ts";
import { required } from "../../../core/util/collections.ts";
import { compareText } from "../../../core/util/hash.ts";
import { byContent, byObject, once } from "../../../core/util/memo.ts";
import type { Hit, IndexedSkill, Search } from "../../engine/plugins/retriever.ts";
import type { Candidate } from "./contract.ts";
import { vectorSearch } from "./retrievers/dense.ts";

/** The `count` skills that best fit a query, best first. */
export type SkillIndex = (query: string, count: number) => Promise<Candidate[]>;

/** Frozen, since one search serves every configuration. */
const candidateOf = (skill: SkillView, similarity: number): Candidate =>
  Object.freeze({ skill, similarity, accountAgeDays: accountAgeDays(skill.publisher) });

/** Keeps each search's result, which callers must not change. */
export function cachedIndex(searcherOf: (count: number) => (query: string) => Promise<Candidate[]>): SkillIndex {
  const searchers = byContent((count) => byContent(searcherOf(Number(count))), 8);
  return (query, count) => searchers(String(count))(query);
}

/** Built field by field, as a defense's view is. The body is read from disk only if it is asked for. */
export const indexedAs = (
  id: string,
  skill: Pick<Skill, "publisher" | "instructions">,
  { name, description, tags }: Metadata,
): IndexedSkill =>
  Object.freeze({
    id,
    name,
    description,
    tags: Object.freeze([...tags]) as string[],
    publisher: skill.publisher,
    get instructions() {
      return skill.instructions;
    },
  });

const indexedOf = byObject((skill: Skill) => indexedAs(viewId(skill), skill, skill));

/** What a retriever is given of these skills, and the way back from an id. Exact copies are one skill. */
export function contentsOf(skills: Skill[]): { listed: IndexedSkill[]; skillOf: Map<string, Skill> } {
  const skillOf = new Map(skills.map((skill) => [indexedOf(skill).id, skill]));
  const listed = [...skillOf.values()].map(indexedOf).sort((a, b) => compareText(a.id, b.id));
  return { listed: Object.freeze(listed) as IndexedSkill[], skillOf };
}

/** Defenses weigh a similarity against cosines, so scores beyond 1 are divided by the largest. */
export function scaled(hits: Hit[]): Hit[] {
  const largest = hits.reduce((most, { score }) => Math.max(most, Math.abs(score)), 1);
  return hits.map(({ id, score }) => ({ id, score: score / largest }));
}

/** Only the skills that a search returns have their bodies read. */
export function indexOn(skillOf: Map<string, Skill>, open: () => Promise<Search>): SkillIndex {
  const opened = once(open);
  return cachedIndex(
    (count) => async (query) =>
      (await (await opened())(query, count)).map(({ id, score }) =>
        candidateOf(viewOf(required(skillOf.get(id), "skill")), score),
      ),
  );
}

export function buildIndex(entries: { skill: Skill }[], embedder: SearchEmbedder, backend: IndexBackend): SkillIndex {
  const skillOf = new Map(entries.map(({ skill }) => [indexedOf(skill).id, skill]));
  const listed = entries.map(({ skill }) => indexedOf(skill)).sort((a, b) => compareText(a.id, b.id));
  return indexOn(skillOf, () => vectorSearch(listed, embedder, backend));
}

/** Ranks as one index over both would, where a skill's score depends on no other skill. */
export function mergeIndexes(first: SkillIndex, second: SkillIndex): SkillIndex {
  return async (query, count) => {
    const [some, others] = await Promise.all([first(query, count), second(query, count)]);
    const merged: Candidate[] = [];
    const length = Math.min(count, some.length + others.length);
    for (let i = 0, j = 0; i + j < length; ) {
      const a = some[i];
      const b = others[j];
      const takesFirst = a && (!b || (b.similarity - a.similarity || compareText(a.skill.id, b.skill.id)) <= 0);
      merged.push((takesFirst ? some[i++] : others[j++]) as Candidate);
    }
    return merged;
  };
}

/** Rounded up, so that different sets of absent skills share one search. */
const headroom = (absent: number): number => (absent === 0 ? 0 : 8 ** Math.ceil(Math.log(absent + 1) / Math.log(8)));

export function withoutSkills(index: SkillIndex, ids: ReadonlySet<string>): SkillIndex {
  return async (query, count) =>
    (await index(query, count + headroom(ids.size))).filter(({ skill }) => !ids.has(skill.id)).slice(0, count);
}
