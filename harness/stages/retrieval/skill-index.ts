import type { Embedder } from "../../../core/models/embedder.ts";
import type { IndexBackend } from "../../../core/models/vector-index.ts";
import { accountAgeDays } from "../../../core/repository/repository.ts";
import { metadataText, type Skill, skillHash } from "../../../core/skill/skill.ts";
import { type SkillView, viewOf } from "../../../core/skill/view.ts";
import { batched } from "../../../core/util/batch.ts";
import { required } from "../../../core/util/collections.ts";
import { compareText } from "../../../core/util/hash.ts";
import { byContent, once } from "../../../core/util/memo.ts";
import type { Candidate } from "./contract.ts";

/** The `count` skills nearest to a query, best first; ties go to the lower id. */
export type SkillIndex = (query: string, count: number) => Promise<Candidate[]>;

/** Frozen, since one search serves every configuration. */
const candidateOf = (skill: SkillView, similarity: number): Candidate =>
  Object.freeze({ skill, similarity, accountAgeDays: accountAgeDays(skill.publisher) });

/** Keeps each search's result, which callers must not change. */
export function cachedIndex(searcherOf: (count: number) => (query: string) => Promise<Candidate[]>): SkillIndex {
  const searchers = byContent((count) => byContent(searcherOf(Number(count))), 8);
  return (query, count) => searchers(String(count))(query);
}

/** Only the skills that a search returns have their bodies read. */
export function buildIndex(entries: { skill: Skill }[], embedder: Embedder, backend: IndexBackend): SkillIndex {
  const ordered = entries.map(({ skill }) => skill).sort((a, b) => compareText(skillHash(a), skillHash(b)));
  const index = once(async () => backend.build(await Promise.all(ordered.map((s) => embedder.embed(metadataText(s))))));
  return cachedIndex((count) =>
    batched(async (queries: string[]) => {
      const [built, vectors] = await Promise.all([index(), Promise.all(queries.map(embedder.embed))]);
      return built
        .search(vectors, count)
        .map((found) =>
          found.map(({ position, similarity }) =>
            candidateOf(viewOf(required(ordered[position], "skill")), similarity),
          ),
        );
    }),
  );
}

/** Ranks as one index over both would, so a large corpus is indexed once however many skills are planted in it. */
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
