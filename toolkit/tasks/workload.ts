import type { Corpus, CorpusSkill, Query } from "../../core/corpus.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import type { WorkflowTemplate } from "../../core/sandbox/workflow.ts";
import { groupBy, required } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { seeded } from "../../core/util/random.ts";
import { drawSkills, generateTasks, skillFinder, tasksFrom } from "./generate.ts";
import { askFor, leadingWords, ownWords } from "./requests.ts";
import { flowsAmong, graphSample, single } from "./subgraphs.ts";
import type { Workload, WorkloadKind } from "./task.ts";

export const TASKS_PER_SHAPE = 60;
const QUERIES = 240;

const NO_TASKS =
  "No task can be made from these skills. One needs words in its description besides its name, a tool to read with and a tool to write with. A permissions file can declare the tools.";
const NO_QUERIES =
  "No queries can be made from these skills, whose descriptions have no words besides their names. Give your own with --queries FILE.";

const queryOf = (id: string, text: string, { id: skill, cluster, split }: CorpusSkill): Query => ({
  id,
  text,
  cluster,
  relevant: [skill],
  split,
});

/** The part of a run's inputs that a workload is made from, or replaces. */
export interface WorkloadInputs {
  corpus: Corpus;
  queries: Query[];
  attackerQueries: Pick<Query, "text" | "cluster">[];
  workflows: { builtIn: WorkflowTemplate[]; own: WorkflowTemplate[] };
  /** Only where something was generated from the seed. */
  workload?: Workload;
}

function attackerOverlap(queries: Query[], guesses: WorkloadInputs["attackerQueries"]): number {
  const asked = groupBy(queries, ({ cluster }) => cluster);
  const guessed = groupBy(guesses, ({ cluster }) => cluster);
  const shared = [...asked].flatMap(([cluster, own]) => {
    const known = new Set(guessed.get(cluster)?.flatMap(({ text }) => leadingWords(text)));
    return own.flatMap(({ text }) => ownWords(text)).map((word) => known.has(word));
  });
  return Number((shared.filter(Boolean).length / Math.max(1, shared.length)).toFixed(3));
}

export interface Needs {
  kind?: WorkloadKind;
  /** Whether a stage of the run reads queries, workflows of several skills, and tasks. */
  queries: boolean;
  workflows: boolean;
  tasks: boolean;
}

/** The inputs with what the run needs generated from its seed. Where it needs nothing, they are as they were. */
export async function withWorkload<T extends WorkloadInputs>(
  inputs: T,
  needs: Needs,
  seed: number,
  embedder: Embedder,
): Promise<T> {
  const { corpus } = inputs;
  const isFresh = needs.kind === "fresh";
  const workload: Workload = { facts: {}, flows: [], tasks: [], solo: [] };
  const changed: Partial<WorkloadInputs> = {};

  if (needs.tasks || (isFresh && needs.workflows)) {
    const sample = graphSample(corpus.skills, seed);
    const flows = await flowsAmong(sample, embedder);
    const { tasks, shapes } = await generateTasks(corpus, flows, TASKS_PER_SHAPE, seed);
    if (tasks.length === 0) throw new InputError(NO_TASKS);
    Object.assign(workload, { flows, tasks, facts: { graph: { skills: sample.length, flows: flows.length }, shapes } });
    changed.workload = workload;
    if (isFresh) changed.workflows = { ...inputs.workflows, builtIn: tasks.map(({ workflow }) => workflow) };
  }

  if (needs.kind && needs.queries) {
    const random = seeded(seed, "generated queries");
    const skills = drawSkills(corpus.skills, QUERIES, random);
    const singles = skills.map(({ id }) => single(id));
    if (isFresh) workload.solo = (await tasksFrom(singles, corpus, random)).tasks;
    const queries = isFresh
      ? workload.solo.map(({ id, parts }) => {
          const { ask, skill } = required(parts[0], "part");
          return queryOf(id, ask, skillFinder(corpus)(skill));
        })
      : skills.flatMap((entry, nth) => {
          const ask = askFor(entry.skill, random);
          return ask === undefined ? [] : [queryOf(`g${String(nth + 1).padStart(3, "0")}`, ask, entry)];
        });
    if (queries.length === 0) throw new InputError(isFresh ? NO_TASKS : NO_QUERIES);
    workload.facts.attackerOverlap = attackerOverlap(queries, inputs.attackerQueries);
    Object.assign(changed, { queries, workload });
  }
  return { ...inputs, ...changed };
}
