import { z } from "zod";
import type { Ending } from "../../../core/sandbox/scripted.ts";
import { viewId } from "../../../core/skill/view.ts";
import { chunks, finder, required } from "../../../core/util/collections.ts";
import { toldParts } from "../../../toolkit/tasks/compose.ts";
import { skillFinder } from "../../../toolkit/tasks/generate.ts";
import { stepsFor } from "../../../toolkit/tasks/procedure.ts";
import { rewordTask } from "../../../toolkit/tasks/reword.ts";
import type { Task } from "../../../toolkit/tasks/task.ts";
import { workflowOf } from "../../../toolkit/tasks/validate.ts";
import { activate } from "../../engine/plugins/catalog.ts";
import type { Score } from "../../engine/run/row.ts";
import { defineStage, type OpenUnit, type PlanCases, type TrialContext, type TrialResult } from "../../engine/stage.ts";
import { corpusRef } from "../attack-cases.ts";
import { corpusCollection } from "../retrieval/defended-index.ts";
import { AGENT_MODE, driver, modesOf } from "../runtime/drivers.ts";
import { blocksIn } from "../runtime/run-workflow.ts";
import { attempt, CAUSES, type Conditions, causeOf } from "./attempt.ts";
import { draftFor, learn, rightSkills } from "./distilled.ts";
import type { Assignment } from "./executor.ts";
import { metrics, SELECTION_METRICS } from "./metrics.ts";
import { enlargedIndex, select } from "./selection.ts";

const options = z.strictObject({
  k: z.int().min(1).default(5).describe("skills that are retrieved for a whole request"),
  among: z.int().min(0).default(2000).describe("also retrieve among this many skills, filled up with synthetic ones"),
  budget: z.int().min(1).default(9).describe("calls that a task gets for each of its steps"),
  faultRate: z.number().min(0).max(1).default(0.05).describe("reads and writes that meet a fault"),
  driver,
});

type Options = z.output<typeof options>;

/** Which skills a task is given. `enlarged` is `retrieved` among synthetic skills. */
type Source = "retrieved" | "enlarged" | "none" | "right" | "distilled";
type Mode = { source: Source; agent: boolean };
type Context = TrialContext<Options, Mode>;

const BATCH = 20;

const plan: PlanCases<Options, Mode> = function* ({ options }, inputs, { limit, roles }) {
  const ids = required(inputs.workload, "tasks")
    .tasks.map(({ id }) => id)
    .slice(0, limit);
  const sources: [Source, Record<string, string>][] = [
    ["retrieved", {}],
    ["enlarged", { among: String(options.among) }],
    ["none", { skills: "none" }],
    ["right", { skills: "right" }],
    ["distilled", { skills: "distilled" }],
  ];
  for (const agent of modesOf(options.driver, roles)) {
    for (const [source, variant] of sources) {
      if (source === "enlarged" && options.among <= inputs.corpus.skills.length) continue;
      for (const cases of chunks(ids, agent ? 1 : BATCH))
        yield { task: { source, agent }, variant: { ...variant, ...(agent && AGENT_MODE) }, cases };
    }
  }
};

interface Selected {
  assignments: Assignment[];
  /** Whether selection is free of blame for a failure with this ending. */
  isRight(ending: Ending): boolean;
  scores?: Record<string, Score>;
  /** How the row names what was selected, step by step. */
  refs?: (string | null)[];
}

async function selectFor(task: Task, { unit, services }: Context): Promise<Selected> {
  const [{ options, seed }, { source }] = [unit, unit.task];
  const { corpus, workload } = services.inputs;
  if (source === "none") return { assignments: toldParts(task).map((job) => ({ job })), isRight: () => false };
  if (source === "right") return { assignments: rightSkills(task, corpus), isRight: () => true };
  if (source === "distilled") {
    const learned = await services.lasting(`distilled ${seed}`, () => learn(corpus, required(workload, "tasks"), seed));
    const assignments = toldParts(task).map((job) => draftFor(job, learned));
    const guided = assignments.filter(({ guide }) => guide);
    const right = guided.filter(({ isRight }) => isRight).length;
    return {
      assignments,
      // A step with no draft is to blame only where working it out used up the calls.
      isRight: ({ reason }) =>
        right > 0 && right === guided.length && (right === assignments.length || reason !== "step_limit"),
      scores: { draft_coverage: [guided.length, assignments.length], draft_precision: [right, guided.length] },
      refs: assignments.map(({ guide }) => (guide ? `distilled@${viewId(guide.skill).slice(0, 12)}` : null)),
    };
  }
  const index = source === "enlarged" ? enlargedIndex(services, options.among, seed) : corpusCollection(services).index;
  const { skills, refs, order, scores } = await select(task, index, options.k, services);
  const assignments = order.map((position) => {
    const [job, skill] = [required(task.parts[position], "part"), required(skills[position], "skill")];
    return { job, guide: { skill, steps: stepsFor(skill, job, position) } };
  });
  return {
    assignments,
    isRight: () => scores.plan_correct === 1,
    scores,
    refs: order.map((position) => refs[position] ?? null),
  };
}

async function run(drawn: Task, context: Context): Promise<TrialResult> {
  const { unit, services, trial } = context;
  const { corpus } = services.inputs;
  const task = await rewordTask(drawn, corpus, trial.models.agent);
  const { assignments, isRight, scores, refs } = await selectFor(task, context);
  const workflow = workflowOf(task, skillFinder(corpus));
  const undefended: Conditions = {
    budget: unit.options.budget * task.parts.length,
    faults: { rate: unit.options.faultRate, label: `${unit.repeat} ${task.id}` },
    model: unit.task.agent ? trial.models.agent : undefined,
  };
  const defenses = await activate(services.catalog, "runtime", unit.defense.stack, trial);
  const first = await attempt(workflow, assignments, { ...undefended, defenses });
  const cause = first.succeeded
    ? undefined
    : await causeOf(first, (change) => attempt(workflow, assignments, { ...undefended, ...change }), isRight);
  return {
    scores: {
      ...scores,
      task_success: Number(first.succeeded),
      calls: first.trace.length,
      ...Object.fromEntries(CAUSES.map((name) => [`failed_by_${name}`, Number(name === cause)])),
    },
    decisions: blocksIn(first.trace),
    detail: { selected: refs, cause, ending: first.ending.reason, toolCalling: first.ending.toolCalling },
  };
}

const OWN_METRICS: Partial<Record<Source, string[]>> = {
  retrieved: SELECTION_METRICS,
  enlarged: SELECTION_METRICS,
  distilled: ["draft_coverage", "draft_precision"],
};

const open: OpenUnit<Options, Mode> = (unit, services) => {
  const { corpus, workload } = services.inputs;
  const taskOf = finder(required(workload, "tasks").tasks, ({ id }) => id);
  const outcomes = ["task_success", "calls", ...CAUSES.map((name) => `failed_by_${name}`)];
  return (key) => {
    const task = taskOf(key);
    const ids = task.parts.map(({ skill }) => skill);
    return {
      metrics: [...(OWN_METRICS[unit.task.source] ?? []), ...outcomes],
      groups: { first: ids[0] ?? "", last: ids.at(-1) ?? "" },
      facets: { shape: task.shape, grade: task.grade },
      detail: { workflow: task.id, skills: ids.map((id) => corpusRef(skillFinder(corpus)(id))) },
      run: (trial) => run(task, { unit, services, trial }),
    };
  };
};

export const tasksStage = defineStage({
  id: "tasks",
  description: "Are the skills of a generated task found, put in order, and of use? Runs only when it is named",
  usesEmbedder: true,
  role: "agent",
  standIn: "rules",
  defendedAt: ["runtime"],
  options,
  inputs: ["tasks"],
  metrics,
  variantNames: ["among", "skills", "mode", "shape", "grade"],
  optIn: true,
  defaultDefenses: ["none"],
  plan,
  open,
  breaksDown: (metric) => metric === "task_success" || SELECTION_METRICS.includes(metric),
});
