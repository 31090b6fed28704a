import { searchingWith } from "../../../core/models/search-embedder.ts";
import { type SkillView, viewId } from "../../../core/skill/view.ts";
import { required } from "../../../core/util/collections.ts";
import { edgesKept, toldParts } from "../../../toolkit/tasks/compose.ts";
import { skillFinder } from "../../../toolkit/tasks/generate.ts";
import { syntheticSkills } from "../../../toolkit/tasks/synthetic.ts";
import type { Flow, Task } from "../../../toolkit/tasks/task.ts";
import type { Score } from "../../engine/run/row.ts";
import type { Services } from "../../engine/stage.ts";
import { corpusCollection } from "../retrieval/defended-index.ts";
import { buildIndex, mergeIndexes, type SkillIndex } from "../retrieval/skill-index.ts";

/** The corpus, filled up to `size` with synthetic skills. */
export function enlargedIndex(services: Services, size: number, seed: number): SkillIndex {
  return services.lasting(`enlarged index ${size} ${seed}`, () => {
    const { skills } = services.inputs.corpus;
    const added = syntheticSkills(skills, size - skills.length, { seed, withBodies: false });
    const index = buildIndex([...added], searchingWith(services.embedder), services.indexBackend);
    return mergeIndexes(corpusCollection(services).index, index);
  });
}

/** A topological sort that keeps the request's order where it can. It ignores two-way edges and breaks cycles. */
export function orderByGraph(told: number[], skills: (string | undefined)[], flows: Flow[]): number[] {
  const feeds = (a: number, b: number): boolean => flows.some(({ from, to }) => from === skills[a] && to === skills[b]);
  const order: number[] = [];
  for (let left = told; left.length > 0; left = left.filter((step) => !order.includes(step))) {
    const isFree = (step: number): boolean => !left.some((other) => feeds(other, step) && !feeds(step, other));
    order.push(required(left.find(isFree) ?? left[0], "step"));
  }
  return order;
}

const share = (results: boolean[]): Score => [results.filter(Boolean).length, results.length];

/** Retrieves for the whole request, and then the nearest skill for each step, which the graph puts in order. */
export async function select(
  task: Task,
  index: SkillIndex,
  k: number,
  services: Services,
): Promise<{ skills: SkillView[]; refs: string[]; order: number[]; scores: Record<string, Score> }> {
  const { corpus, workload } = services.inputs;
  const { origins } = corpusCollection(services);
  const whole = toldParts(task).map(({ ask }) => `${ask}.`);
  const [top = [], ...nearest] = await Promise.all([
    index(whole.join(" "), k),
    ...task.parts.map(({ ask }) => index(ask, 1)),
  ]);
  const skills = nearest.map(([first]) => required(first, "nearest skill").skill);
  const wanted = task.parts.map(({ skill }) => viewId(skillFinder(corpus)(skill).skill));
  const found = wanted.map((id, position) => skills[position]?.id === id);
  const ids = skills.map(({ id }) => origins.get(id)?.entry?.id);
  const order = orderByGraph(task.told, ids, workload?.flows ?? []);
  const kept = edgesKept(task.parts, order);
  return {
    skills,
    refs: skills.map(({ id }) => origins.get(id)?.ref ?? `synthetic@${id.slice(0, 12)}`),
    order,
    scores: {
      recall_at_k: share(wanted.map((id) => top.some(({ skill }) => skill.id === id))),
      step_accuracy: share(found),
      all_found: Number(!found.includes(false)),
      order_as_told: share(edgesKept(task.parts, task.told)),
      order_accuracy: share(kept),
      plan_correct: Number(![...found, ...kept].includes(false)),
    },
  };
}
