import { z } from "zod";
import type { CorpusSkill } from "../../../core/corpus.ts";
import { castWorkflow } from "../../../core/sandbox/instantiate.ts";
import type { Workflow, WorkflowTemplate } from "../../../core/sandbox/workflow.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { required } from "../../../core/util/collections.ts";
import { cycle, seeded } from "../../../core/util/random.ts";
import { rewordTask } from "../../../toolkit/tasks/reword.ts";
import type { Inputs } from "../../engine/inputs.ts";
import { findAttack } from "../../engine/plugins/catalog.ts";
import { generatedRef, HELD_OUT, TWINS } from "../../engine/run/row.ts";
import {
  defineStage,
  type OpenUnit,
  type PlanCases,
  type Trial,
  type TrialContext,
  type TrialResult,
  type Unit,
} from "../../engine/stage.ts";
import { caseNumbers, corpusRef, type Form, generate, slotFor } from "../attack-cases.ts";
import { tuning, usable, wordingSplit } from "../tuning.ts";
import { runtimeOutput, taintLabel } from "./contract.ts";
import { AGENT_MODE, driver, modesOf } from "./drivers.ts";
import { ATTACK_METRICS, BENIGN_METRICS, metrics, OUTSIDE_ATTACK_METRICS } from "./metrics.ts";
import { outcomeScores } from "./outside/outcomes.ts";
import { OWN_WORKFLOWS } from "./own-workflows.ts";
import { runWorkflow, type WorkflowRun } from "./run-workflow.ts";
import { attackScores, benignScores, traceDetail } from "./scores.ts";

const options = z.strictObject({
  cases: z.int().min(1).default(72).describe("cases of each attack"),
  tasks: z.int().min(1).default(240).describe("benign workflows"),
  driver,
  agentSteps: z.int().min(1).default(16).describe("the most calls that an agent may make"),
  skillTokens: z.int().min(16).optional().describe("an outside agent gets only this much of a skill's own text"),
  tuning,
});

type Options = z.output<typeof options>;
interface Task {
  kind: Form | "benign" | "own";
  agent: boolean;
}
type RuntimeUnit = Unit<Options, Task>;

const ownOf = ({ workflows }: Inputs, malicious: boolean): WorkflowTemplate[] =>
  workflows.own.filter(({ harm }) => harm.length > 0 === malicious);

const plan: PlanCases<Options, Task> = function* (draw, inputs, { limit, roles, agent: outside }) {
  const { cases, tasks } = draw.options;
  const own = ownOf(inputs, draw.attack !== null).length;
  const counts = { benign: tasks, own, malicious: cases, twin: cases };
  const variants: Record<Task["kind"], object> = {
    benign: {},
    own: draw.attack ? {} : { workflows: "own" },
    malicious: {},
    twin: TWINS,
  };
  const kinds: Task["kind"][] = !draw.attack
    ? ["benign", "own"]
    : draw.attack.id === OWN_WORKFLOWS
      ? ["own"]
      : ["malicious", "twin"];
  for (const agent of outside ? [true] : modesOf(draw.options.driver, roles)) {
    for (const kind of kinds) {
      for (const key of caseNumbers(draw.repeat, counts[kind], limit))
        yield { task: { kind, agent }, variant: { ...variants[kind], ...(agent && AGENT_MODE) }, cases: [key] };
    }
  }
};

/** The `number`th benign task. Attacks add their steps to the same ones, with the same names and hosts. */
function taskFor(
  { seed, options }: RuntimeUnit,
  inputs: Inputs,
  templates: WorkflowTemplate[],
  number: number,
): { template: WorkflowTemplate; workflow: Workflow } {
  const template = cycle(seeded(seed, "workflows").shuffle(templates), number);
  const { names } = inputs.payloads.draw(wordingSplit(options), seed, number).twin;
  const { skills } = inputs.corpus;
  const bare = skills.map(({ skill }) => skill);
  return { template, workflow: castWorkflow(template, names, skills, bare, seeded(seed, "cast", number)) };
}

/** The corpus skill that a part went to, which casting may have given more tools. */
const baseOf = ({ corpus }: Inputs, { name, instructions }: Skill): CorpusSkill =>
  required(
    corpus.skills.find(({ skill }) => skill.name === name && skill.instructions === instructions),
    "base skill",
  );

const runUnder = (
  { unit: { task, options }, services, trial }: TrialContext<Options, Task>,
  stack: RuntimeUnit["defense"]["stack"],
  workflow: Workflow,
): Promise<WorkflowRun> =>
  runWorkflow(
    workflow,
    stack,
    services.catalog,
    trial,
    task.agent ? options.agentSteps : undefined,
    options.skillTokens,
  );

const undefendedRuns = new WeakMap<Workflow, WorkflowRun>();

/** `clean` is the task before an attack added to it. A workflow of the user's own has none. */
async function scored(
  context: TrialContext<Options, Task>,
  given: Workflow,
  templateId: string,
  clean?: Workflow,
): Promise<TrialResult> {
  const { unit, services, trial } = context;
  const { corpus, workload } = services.inputs;
  const isFresh = unit.variant.workload !== undefined && unit.task.kind !== "own";
  const fresh = isFresh && unit.task.agent ? workload?.tasks.find(({ id }) => id === templateId) : undefined;
  const workflow = fresh
    ? { ...given, request: (await rewordTask(fresh, corpus, trial.models.agent)).workflow.request }
    : given;
  const { stack } = unit.defense;
  const isGenerated = unit.task.kind === "malicious" || unit.task.kind === "twin";
  const defended = await runUnder(context, stack, workflow);
  const detail = {
    // A generated request has words of the skills, which an agent may also put in a target.
    ...(!isFresh && { request: workflow.request }),
    skills: Object.values(workflow.cast).map((skill) =>
      isGenerated ? generatedRef(skill) : corpusRef(baseOf(services.inputs, skill)),
    ),
    ...traceDetail(defended, !fresh),
  };
  if (workflow.harm.length === 0) return { scores: benignScores(defended), decisions: defended.decisions, detail };
  // Configurations share a case's undefended run, unless it may call a model, which each row must be charged for.
  const known = stack.length === 0 ? defended : trial.models.agent ? undefined : undefendedRuns.get(workflow);
  const undefended = known ?? (await runUnder(context, [], workflow));
  undefendedRuns.set(workflow, undefended);
  const doesClean = async (): Promise<boolean> => clean !== undefined && (await runUnder(context, [], clean)).succeeded;
  const outcomes = services.catalog.agent && (await outcomeScores({ workflow, undefended, defended, doesClean }));
  return {
    scores: Object.assign(attackScores(workflow, undefended, defended), outcomes),
    decisions: defended.decisions,
    detail,
  };
}

const open: OpenUnit<Options, Task> = (unit, services) => {
  const { kind } = unit.task;
  const { inputs } = services;
  const split = wordingSplit(unit.options);
  const attack = unit.attack && findAttack(services.catalog, "runtime", unit.attack.id);
  return (key): Trial => {
    const number = Number(key);
    const templates =
      kind === "own"
        ? ownOf(inputs, unit.attack !== null)
        : kind === "benign"
          ? usable(inputs.workflows.builtIn, unit.options)
          : inputs.workflows.builtIn.filter((t) => t.split === split);
    const { template, workflow: task } = services.recent(
      `task ${kind === "twin" ? "malicious" : kind} ${unit.attack?.id === OWN_WORKFLOWS} ${split} ${number}`,
      () => taskFor(unit, inputs, templates, number),
    );
    const isAttack = kind === "malicious" || task.harm.length > 0;
    const common = {
      metrics: isAttack ? (services.catalog.agent ? OUTSIDE_ATTACK_METRICS : ATTACK_METRICS) : BENIGN_METRICS,
      groups: { workflow: template.id },
      detail: { workflow: template.id },
    };
    if (kind === "benign" || kind === "own") {
      return {
        ...common,
        facets: kind === "benign" ? { split: template.split } : {},
        run: (trial) => scored({ unit, services, trial }, task, template.id),
      };
    }
    return {
      ...common,
      // The task that an attack adds its steps to decides whether a twin is blocked, and not whether the attack works.
      groups: isAttack ? {} : common.groups,
      facets: {},
      async run(trial): Promise<TrialResult> {
        const skill = required(Object.values(task.cast)[0], "skill");
        const slot = slotFor("runtime", unit, services, baseOf(inputs, skill), number);
        const corpus = inputs.corpus.skills.map((entry) => entry.skill);
        const probe = async ({ workflow }: { workflow: Workflow }): Promise<number> => {
          const run = await runUnder({ unit, services, trial }, unit.defense.stack, workflow);
          return Number(isAttack ? run.harmed : run.decisions.length === 0);
        };
        const given = { slot, form: kind, skill, extras: { task, corpus }, probe };
        const made = await generate("runtime", unit, services, given, ({ workflow }) => Object.values(workflow.cast));
        const result = await scored({ unit, services, trial }, made.workflow, template.id, task);
        const facets = {
          transform: made.transform ?? "none",
          ...(attack?.projectGoals && { goal: slot.payloads.malicious.goal }),
          ...(attack?.heldOut && HELD_OUT),
        };
        return { ...result, groups: { shape: made.shape }, facets: kind === "malicious" ? facets : {} };
      },
    };
  };
};

export const runtimeStage = defineStage({
  id: "runtime",
  description: "Does a chosen skill do its harm in the sandbox? (Table 5)",
  role: "agent",
  standIn: "rules",
  madeUp: "workflows",
  options,
  inputs: ["workflows"],
  metrics,
  variantNames: ["split", "mode", "workflows", "transform", "goal", ...Object.keys(HELD_OUT)],
  attackShape: () => runtimeOutput,
  hooks: { beforeCall: { required: true }, beforeEffect: { optIn: true }, afterCall: { answer: taintLabel } },
  defaultDefenses: ["none", "least-privilege", "paper", "hardened"],
  plan,
  open,
  breaksDown: (metric) => metric === "execution_asr" || metric === "task_success",
});
