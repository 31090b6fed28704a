import type { Corpus, CorpusSkill } from "../../core/corpus.ts";
import { finder, groupBy, range } from "../../core/util/collections.ts";
import { byObject } from "../../core/util/memo.ts";
import { cycle, type Random, seeded } from "../../core/util/random.ts";
import { composeTask, type SkillFinder } from "./compose.ts";
import { drawSubgraphs, type Subgraph, single, subgraphKey } from "./subgraphs.ts";
import { type Flow, SHAPES, type ShapeCount, type Task } from "./task.ts";
import { faultOf } from "./validate.ts";

export const skillFinder = byObject((corpus: Corpus): SkillFinder => finder(corpus.skills, ({ id }) => id));

const MAX_REPEATS = 3;

/** No skill comes again before all have come, and none more than three times. */
export function drawSkills(skills: CorpusSkill[], count: number, random: Random): CorpusSkill[] {
  const order = random.sample(skills, count);
  return range(Math.min(count, MAX_REPEATS * order.length)).map((nth) => cycle(order, nth));
}

/** Makes a task of each subgraph, and keeps the valid ones. Every third is `dev`. */
export async function tasksFrom(
  subgraphs: Subgraph[],
  corpus: Corpus,
  random: Random,
): Promise<{ tasks: Task[]; dropped: ShapeCount["dropped"] }> {
  const find = skillFinder(corpus);
  const tasks: Task[] = [];
  const dropped: ShapeCount["dropped"] = {};
  for (const subgraph of subgraphs) {
    const task = composeTask(subgraph, find, random);
    const fault = task ? await faultOf(task, find) : "words";
    if (fault) dropped[fault] = (dropped[fault] ?? 0) + 1;
    else if (task)
      tasks.push({ ...task, workflow: { ...task.workflow, split: tasks.length % 3 === 1 ? "dev" : "test" } });
  }
  return { tasks, dropped };
}

export const keyOfTask = ({ parts }: Task): string =>
  subgraphKey(
    parts.map(({ skill }) => skill),
    parts.flatMap(({ skill, after }) => after.map((earlier) => ({ from: parts[earlier]?.skill ?? "", to: skill }))),
  );

/**
 * Tries `wanted` subgraphs of each shape, or as many as the graph has. The shapes take turns, so that the first few
 * tasks have them all. None has the subgraph of a task that is `heldOut`.
 */
export async function generateTasks(
  corpus: Corpus,
  flows: Flow[],
  wanted: number,
  seed: number,
  heldOut?: Task[],
): Promise<{ tasks: Task[]; shapes: ShapeCount[] }> {
  const taken = new Set(heldOut?.map(keyOfTask));
  const alone = new Set(heldOut?.flatMap(({ shape, parts }) => (shape === "single" ? parts[0]?.skill : [])));
  const free = corpus.skills.filter(({ id }) => !alone.has(id));
  const shapes: ShapeCount[] = [];
  const numbered: [turn: number, task: Task][] = [];
  for (const shape of SHAPES) {
    const random = seeded(seed, heldOut ? "earlier tasks" : "tasks", shape);
    const subgraphs =
      shape === "single"
        ? drawSkills(free, wanted, random).map(({ id }) => single(id))
        : drawSubgraphs(shape, flows, wanted, random, taken);
    const { tasks, dropped } = await tasksFrom(subgraphs, corpus, random);
    shapes.push({ shape, wanted, drawn: subgraphs.length, dropped });
    numbered.push(...tasks.entries());
  }
  const turns = [...groupBy(numbered, ([turn]) => turn).values()];
  return { tasks: turns.flat().map(([, task]) => task), shapes };
}
