import type { Embedder } from "../../../core/models/embedder.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { finder, groupBy, required } from "../../../core/util/collections.ts";
import { buildGraph } from "../build.ts";
import type { SkillGraph } from "../graph.ts";
import { type Exposure, packageOf } from "../package.ts";
import { reachOf } from "../reach.ts";
import { type SearchMethod, searchSkills } from "../search.ts";
import { matchSteps } from "../task-steps.ts";
import { type Collection, idOf } from "./collection.ts";
import { exposureOf, riskyPairs } from "./risky-pairs.ts";
import { safetyByPath } from "./safety.ts";
import { clonesText, packageText, ratingText, reachText, riskyText, searchText } from "./text.ts";

export interface Asked {
  collection: Collection;
  embedder: Embedder;
  by?: SearchMethod;
  limit?: number;
}

export interface Answer {
  json: object;
  text: string[];
}

const RESULTS = 10;

const answer = <T extends object>(json: T, textOf: (value: T) => string[]): Answer => ({ json, text: textOf(json) });

/** Without safety ratings, which take most of the time. */
export async function plainGraph({ collection, embedder }: Asked): Promise<SkillGraph> {
  return buildGraph(await collection.sources(embedder), embedder);
}

/** `onLoad` sees each skill while its body is in memory. The scan goes first, so that its findings are gone by then. */
export async function ratedGraph(
  { collection, embedder }: Asked,
  onLoad?: (id: string, skill: Skill) => void,
): Promise<SkillGraph> {
  const safety = await safetyByPath(collection.found);
  const sources = (await collection.sources(embedder)).map((source) => ({
    ...source,
    async load() {
      const skill = await source.load();
      onLoad?.(source.id, skill);
      return skill;
    },
  }));
  const graph = await buildGraph(sources, embedder);
  for (const skill of graph.skills) skill.ratings = { safety: safety.get(skill.path ?? ""), ...skill.ratings };
  return graph;
}

async function exposedGraph(asked: Asked): Promise<{ graph: SkillGraph; exposures: Map<string, Exposure> }> {
  const exposures = new Map<string, Exposure>();
  return { graph: await ratedGraph(asked, (id, skill) => exposures.set(id, exposureOf(skill))), exposures };
}

/** By the name of its flag. Each does only the work that it needs. */
export const QUESTIONS = {
  async search({ collection: { heads }, embedder, by = "both", limit = RESULTS }, query) {
    const results = (await searchSkills(heads, query, by, limit, embedder)).map(({ position, score }) => {
      const { id, name, path, description } = required(heads[position], "skill");
      return { id, name, path, description, score: Number(score.toPrecision(3)) };
    });
    return { json: { query, by, results }, text: searchText(results) };
  },
  async package(asked, task) {
    const { graph, exposures } = await exposedGraph(asked);
    const steps = await matchSteps(task, asked.collection.heads, asked.embedder);
    const wanted = steps.flatMap(({ skill }) => skill ?? []);
    return answer({ task, steps, ...packageOf(graph, wanted, (id) => required(exposures.get(id), id)) }, packageText);
  },
  async rate(asked, given) {
    const id = idOf(asked.collection, given);
    const { skills } = await ratedGraph(asked);
    return answer(finder(skills, (skill) => skill.id)(id), ratingText);
  },
  async reach(asked, given) {
    const id = idOf(asked.collection, given);
    const { reached, ...rest } = reachOf(await plainGraph(asked), id);
    return answer({ ...rest, total: reached.length, reached: reached.slice(0, asked.limit) }, reachText);
  },
  async "risky-pairs"(asked) {
    const { graph, exposures } = await exposedGraph(asked);
    const { pairs, ...rest } = riskyPairs(graph, exposures);
    return answer({ ...rest, total: pairs.length, pairs: pairs.slice(0, asked.limit) }, riskyText);
  },
  async clones(asked) {
    const cloned = (await plainGraph(asked)).skills.filter(({ cloneGroup }) => cloneGroup !== undefined);
    const groups = [...groupBy(cloned, ({ cloneGroup }) => cloneGroup).values()]
      .map((members) => members.map(({ id }) => id))
      .sort((a, b) => b.length - a.length);
    return answer({ total: groups.length, groups: groups.slice(0, asked.limit) }, clonesText);
  },
} satisfies Record<string, (asked: Asked, text: string) => Promise<Answer>>;
