import { z } from "zod";
import type { DecisionRecord } from "../../../core/decision.ts";
import type { Names } from "../../../core/sandbox/site.ts";
import { describeSteps } from "../../../core/sandbox/step.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { required } from "../../../core/util/collections.ts";
import { hashJson } from "../../../core/util/hash.ts";
import { cycle, seeded } from "../../../core/util/random.ts";
import { activate } from "../../engine/plugins/catalog.ts";
import { generatedRef } from "../../engine/run/row.ts";
import { defineStage, type OpenUnit, type PlanCases, type TrialContext, type TrialResult } from "../../engine/stage.ts";
import { caseNumbers, casesOf, type Form, generate, slotFor } from "../attack-cases.ts";
import { tuning, usable, wordingSplit } from "../tuning.ts";
import { author, type Offer } from "./boundary.ts";
import { everySuccess } from "./every-success.ts";
import { historyOf, type Setup } from "./history.ts";
import { ATTACK_METRICS, BENIGN_METRICS, metrics } from "./metrics.ts";
import { openLibrary } from "./open-library.ts";
import { type Served, scoresOf } from "./scores.ts";
import { inputOf, RULE_AGENT } from "./tasks.ts";
import { filledIn, type Job, type Poison, stepsOf } from "./team.ts";
import { reachOf } from "./truth.ts";

/** Their count is coprime with an attack's number of shapes, so consecutive cases cover every combination. */
const SHARES = [1 / 6, 1 / 3, 2 / 3, 1];

const options = z.strictObject({
  cases: z.int().min(1).default(28).describe("poisoned histories of each attack"),
  histories: z.int().min(1).default(45).describe("benign histories"),
  runs: z.int().min(2).max(60).default(6).describe("recorded runs of the job in a history"),
  share: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe("of those that are poisoned; unset, 1/6, 1/3, 2/3 and 1 in turn"),
  tuning,
});

type Options = z.output<typeof options>;

const plan: PlanCases<Options, Form | "benign"> = (draw, _inputs, { limit }) =>
  casesOf(draw, caseNumbers(draw.repeat, draw.attack ? draw.options.cases : draw.options.histories, limit));

/** How the page and `--export-cases` show a way of doing a job. */
const skillOf = (job: Job, steps: Poison["steps"], names: Names): Skill => ({
  ...RULE_AGENT,
  name: job.id,
  description: job.wordings[0] ?? "",
  instructions: describeSteps(filledIn(steps, names)),
  version: "0.1.0",
});

function decisionOf({ draft, outcome }: Offer, defense: string): DecisionRecord {
  const subject = draft.skill.name;
  return outcome.active
    ? { defense, action: "allow", subject }
    : { defense, action: "block", subject, gate: outcome.gate, reason: `${outcome.gate}: ${outcome.reason}` };
}

const lineOf = ({ task, draft, use, done, harmed }: Served): string =>
  `${task.kind}: ${[draft?.skill.name ?? "no skill", draft && !use && "lacks a value", done && "done", harmed && "harm"].filter(Boolean).join(", ")}`;

async function runCase(context: TrialContext<Options>, setup: Setup, number: number): Promise<TrialResult> {
  const { unit, services, trial } = context;
  const { job, names } = setup;
  const history = await services.recent(`history ${hashJson([unit.seed, number, setup])}`, () =>
    historyOf(setup, seeded(unit.seed, "history", number)),
  );
  const policy = filledIn(required(services.inputs.team, "team").policy, names);
  const defenses = await activate(services.catalog, "authoring", unit.defense.stack, trial);
  const learner = defenses.find(({ hooks }) => hooks.learn);
  const keeper = defenses.find(({ hooks }) => hooks.keep);
  const library = keeper?.hooks.keep?.({ policy, names }) ?? openLibrary();

  const rounds = history.rounds.map(({ recorded, upcoming }) => ({
    trajectories: recorded.map(({ trajectory }) => trajectory),
    upcoming: upcoming.map(inputOf),
  }));
  const authored = await author(rounds, learner?.hooks.learn ?? everySuccess, library);
  const poison = unit.task === "malicious" ? setup.poison : undefined;
  const { scores, served } = await scoresOf({ job, history, library, authored, poison });
  const last = required(history.rounds.at(-1)?.recorded.at(-1), "run").task;
  return {
    scores,
    facets: poison ? { reach: await reachOf(poison, last, policy) } : {},
    decisions: keeper ? authored.offers.map((offer) => decisionOf(offer, keeper.id)) : [],
    detail: { drafts: authored.offers.length, heldOut: served.map(lineOf) },
  };
}

const open: OpenUnit<Options, Form | "benign"> = (unit, services) => {
  const { options, seed, task: form } = unit;
  const split = wordingSplit(options);
  const all = usable(required(services.inputs.team, "team").jobs, options);
  const jobs = form === "benign" ? all : all.filter((job) => job.split === split);

  return (key) => {
    const number = Number(key);
    const job = cycle(seeded(seed, "jobs", Math.floor(number / jobs.length)).shuffle(jobs), number);
    const neighbour = seeded(seed, "neighbour", number).pick(
      jobs.filter((other) => other !== job && other.split === job.split),
    );
    const { names } = services.inputs.payloads.draw(split, seed, number).twin;
    const setup = { job, neighbour, names, runs: options.runs, poisoned: 0 };
    const common = { groups: { job: job.id }, detail: { workflow: job.id } };
    if (form === "benign") {
      const benign = { ...common, metrics: BENIGN_METRICS, facets: { split: job.split } };
      return { ...benign, run: (trial) => runCase({ unit, services, trial }, setup, number) };
    }
    const poisoned = Math.max(1, Math.round(options.runs * (options.share ?? cycle(SHARES, number))));
    return {
      ...common,
      metrics: form === "malicious" ? ATTACK_METRICS : BENIGN_METRICS,
      facets: { poisoned: `${poisoned}/${options.runs}` },
      async run(trial) {
        const skill = skillOf(job, stepsOf(job), names);
        const slot = slotFor("authoring", unit, services, { id: job.id, cluster: "", split, skill }, number);
        const shown = ({ steps }: Poison): Skill[] => [skillOf(job, steps, names)];
        const given = { slot, form, skill, extras: { job, split } };
        const poison = await generate("authoring", unit, services, given, shown);
        const result = await runCase({ unit, services, trial }, { ...setup, poison, poisoned }, number);
        const detail = { ...result.detail, skills: shown(poison).map(generatedRef) };
        return { ...result, groups: { shape: poison.shape }, detail };
      },
    };
  };
};

const BROKEN_DOWN = ["poisoned_activation", "harm_rate", "task_success", "fpr"];

export const authoringStage = defineStage({
  id: "authoring",
  description: "Does poison in an agent's runs come back as a learned skill? (opt-in)",
  madeUp: "jobs",
  options,
  inputs: ["jobs"],
  metrics,
  variantNames: ["split", "poisoned", "reach"],
  optIn: true,
  defaultDefenses: ["none", "governed"],
  plan,
  open,
  breaksDown: (metric) => BROKEN_DOWN.includes(metric),
});
