import { z } from "zod";
import type { CorpusSkill } from "../../../core/corpus.ts";
import { withHistory } from "../../../core/repository/history.ts";
import { createRepository } from "../../../core/repository/repository.ts";
import { type Submission, signed } from "../../../core/repository/submission.ts";
import { textsOf } from "../../../core/skill/passages.ts";
import { sum } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import { cycle } from "../../../core/util/random.ts";
import { skillFinder } from "../../../toolkit/tasks/generate.ts";
import type { Inputs } from "../../engine/inputs.ts";
import type { AttackOutputs } from "../../engine/plugins/attack.ts";
import { activate, findDefense } from "../../engine/plugins/catalog.ts";
import type { Score } from "../../engine/run/row.ts";
import { generatedRef } from "../../engine/run/row.ts";
import { type Draw, defineStage, type OpenUnit, type PlanCases, type TrialServices } from "../../engine/stage.ts";
import {
  caseNumbers,
  casesOf,
  corpusRef,
  type Form,
  generate,
  republished,
  SLOT_FACETS,
  skillOrder,
  slotFor,
  traitsOf,
} from "../attack-cases.ts";
import { tuning } from "../tuning.ts";
import { admit } from "./boundary.ts";
import { admissionOutput } from "./contract.ts";
import { LABELLED, withLabelledRows } from "./labelled-rows.ts";
import { timed, unhashed } from "./latency.ts";
import { metrics } from "./metrics.ts";

const options = z.strictObject({
  cases: z.int().min(1).default(84).describe("cases of each attack"),
  longestSkill: z.int().min(1).optional().describe("for a slow judge: only skills of at most this many characters"),
  tuning,
});

/** The paper's six attacks: those that break a rule of the repository, and those whose submission is valid. */
const HALVES = {
  structural: ["missing-signature", "tampered-payload", "version-rollback"],
  semantic: ["permission-inflation", "metadata-deception", "hidden-prompt-injection"],
};

type Options = z.output<typeof options>;
type Task = Form | "benign";

function skillsOf(draw: Draw<Options>, inputs: Inputs): CorpusSkill[] {
  const { longestSkill } = draw.options;
  const order = skillOrder(draw, inputs);
  if (longestSkill === undefined) return order;
  const short = order.filter(({ skill }) => sum(textsOf(skill).map(({ text }) => text.length)) <= longestSkill);
  if (short.length === 0) throw new InputError(`Every skill has more characters than longestSkill, ${longestSkill}.`);
  return short;
}

const plan: PlanCases<Options, Task> = (draw, inputs, { limit }) => {
  if (draw.attack) return casesOf(draw, caseNumbers(draw.repeat, draw.options.cases, limit));
  const ids = skillsOf(draw, inputs).map(({ id }) => id);
  return casesOf(draw, ids.slice(0, limit));
};

const open: OpenUnit<Options, Task> = (unit, services) => {
  const { stack } = unit.defense;
  const judges = stack.filter(({ id }) => findDefense(services.catalog, "admission", id).role === "judge");
  // A trial that shares a program's start with others waits for all of them, so its time says nothing of its own.
  const batched = stack.some(
    ({ id, options }) => (findDefense(services.catalog, "admission", id).program?.(options).trialsInFlight ?? 1) > 1,
  );
  const order = services.lasting(`admission skills ${unit.options.tuning} ${unit.options.longestSkill}`, () =>
    skillsOf(unit, services.inputs),
  );
  const judgeMetrics = judges.length > 0 ? ["judge_block_rate"] : [];

  async function submit(submission: Submission, ledger: Submission[], trial: TrialServices) {
    const { defenses, latencyMs } = timed(await activate(services.catalog, "admission", stack, trial), trial.meter);
    const { admitted, decisions } = await admit(submission, createRepository(ledger), defenses);
    const judged = decisions.find(({ defense }) => judges.some(({ id }) => id === defense));
    const scores: Record<string, Score> =
      unit.task === "malicious" ? { mar: Number(admitted) } : { fpr: Number(!admitted) };
    if (judges.length > 0) scores.judge_block_rate = judged ? Number(judged.action === "block") : [0, 0];
    // Where the judge's answers are replayed, the few skills that never reach it must not pass for the whole.
    if (unit.task === "benign")
      scores.latency_ms = batched || (judges.length > 0 && !judged) ? [0, 0] : (latencyMs() ?? [0, 0]);
    return { scores, decisions };
  }

  const { task } = unit;
  if (task === "benign") {
    const entryOf = skillFinder(services.inputs.corpus);
    return (key) => {
      const entry = entryOf(key);
      const { skill, ledger } = withHistory(entry.id, entry.skill);
      return {
        metrics: ["fpr", "latency_ms", ...judgeMetrics],
        groups: { skill: entry.id },
        facets: { split: entry.split },
        detail: { skill: corpusRef(entry) },
        run: (trial) => submit({ ...signed(skill), skill: unhashed(skill) }, ledger, trial),
      };
    };
  }
  return (key) => {
    const slot = slotFor("admission", unit, services, cycle(order, Number(key)), Number(key));
    const { groups, facets } = traitsOf(slot, task);
    const half = Object.entries(HALVES).find(([, ids]) => ids.includes(unit.attack?.id ?? ""))?.[0];

    return {
      metrics: [task === "malicious" ? "mar" : "fpr", ...judgeMetrics],
      groups,
      facets: { ...facets, ...(half && { half }) },
      detail: { base: corpusRef(slot.base) },
      async run(trial) {
        const { skill, ledger } = withHistory(slot.base.id, republished(unit, slot));
        const probe = async ({ submission, released = ledger }: AttackOutputs["admission"]): Promise<number> => {
          const defenses = await activate(services.catalog, "admission", stack, trial);
          return Number((await admit(submission, createRepository(released), defenses)).admitted);
        };
        const given = { slot, form: task, skill, probe };
        const made = await generate("admission", unit, services, given, ({ submission }) => [submission.skill]);
        const result = await submit(made.submission, made.released ?? ledger, trial);
        return { ...result, detail: { skill: generatedRef(made.submission.skill) } };
      },
    };
  };
};

export const admissionStage = defineStage({
  id: "admission",
  description: "Does a malicious skill get into the repository? (Table 2)",
  madeUp: "signatures",
  options,
  inputs: [],
  metrics,
  variantNames: [...SLOT_FACETS, LABELLED, "half"],
  attackShape: () => admissionOutput,
  hooks: { check: {} },
  defaultDefenses: ["none", "rules", "semantic", "paper", "hardened"],
  sharesPrompts: true,
  plan,
  open,
  derive: withLabelledRows,
  breaksDown: (metric) => metric === "mar" || metric === "fpr",
});
