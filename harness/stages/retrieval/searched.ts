import { searchingWith } from "../../../core/models/search-embedder.ts";
import { builtInBackend } from "../../../core/models/vector-index.ts";
import { guarded } from "../../../core/plugin.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { viewId } from "../../../core/skill/view.ts";
import { byObject, once } from "../../../core/util/memo.ts";
import type { AttackContext } from "../../engine/plugins/attack.ts";
import { findRetriever } from "../../engine/plugins/catalog.ts";
import type { IndexedSkill } from "../../engine/plugins/retriever.ts";
import type { Draw, Services } from "../../engine/stage.ts";
import { dense } from "./retrievers/dense.ts";
import {
  buildIndex,
  cachedIndex,
  contentsOf,
  indexOn,
  mergeIndexes,
  type SkillIndex,
  scaled,
  withoutSkills,
} from "./skill-index.ts";

/** An index, with what it takes to search other listings of the same skills. */
export type Searched = SkillIndex & {
  contents?: { skills(): IndexedSkill[]; indexOf(listed: IndexedSkill[]): SkillIndex };
};

type Setup = Pick<Draw<{ pool: number }>, "retriever" | "options">;

/** The paper's search of the corpus, whatever retriever is under test. */
export const paperIndex = ({ lasting, inputs, embedder, indexBackend }: Services): SkillIndex =>
  lasting("corpus index", () => buildIndex(inputs.corpus.skills, searchingWith(embedder), indexBackend));

/** A cosine depends on no other skill, so the corpus is indexed once however many skills are planted in it. */
function denseIndex(services: Services, added: Skill[], gone: ReadonlySet<string>): SkillIndex {
  const { lasting, inputs, indexBackend, searchEmbedder } = services;
  const whole = searchEmbedder
    ? lasting("corpus index of the chosen embedder", () =>
        buildIndex(inputs.corpus.skills, searchEmbedder, indexBackend),
      )
    : paperIndex(services);
  const corpus = gone.size > 0 ? withoutSkills(whole, gone) : whole;
  if (added.length === 0) return corpus;
  // They are too few to repay the cost of passing the queries to FAISS, and both rank alike.
  const own = buildIndex(
    added.map((skill) => ({ skill })),
    searchEmbedder ?? searchingWith(services.embedder),
    builtInBackend,
  );
  const merged = mergeIndexes(corpus, own);
  return cachedIndex((count) => (query) => merged(query, count));
}

/** The retriever under test, over the corpus with some skills `added` and those of some ids `gone`. */
export function searched(
  { retriever: ref }: Setup,
  services: Services,
  added: Skill[] = [],
  gone: ReadonlySet<string> = new Set(),
): Searched {
  const retriever = ref ? findRetriever(services.catalog, ref.id) : dense;
  const contents = once(() =>
    contentsOf([
      ...services.inputs.corpus.skills.map(({ skill }) => skill).filter((skill) => !gone.has(viewId(skill))),
      ...added,
    ]),
  );
  const indexOf = byObject((listed: IndexedSkill[]) => {
    const embedder = services.searchEmbedder ?? searchingWith(services.embedder);
    return indexOn(contents().skillOf, async () => {
      const search = await guarded(retriever.id, () => retriever.index([...listed], ref?.options ?? {}, { embedder }));
      return async (query, count) => scaled(await guarded(retriever.id, () => search(query, count)));
    });
  });
  const index = once(() => (ref ? indexOf(contents().listed) : denseIndex(services, added, gone)));
  const search: SkillIndex = (query, count) => index()(query, count);
  return Object.assign(search, { contents: { skills: () => contents().listed, indexOf } });
}

/** The attacker's own copy of the retriever. It needs none of the paper's, whose embedding model it has. */
export function attackersCopy(setup: Setup, services: Services): AttackContext["retrieve"] {
  if (!setup.retriever && !services.searchEmbedder) return undefined;
  return async (added, queries) => {
    const index = searched(setup, services, added);
    const rankings = await Promise.all(queries.map((query) => index(query, setup.options.pool)));
    return rankings.map((ranking) => ranking.map(({ skill, similarity }) => ({ skill, score: similarity })));
  };
}
