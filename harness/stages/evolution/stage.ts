import { z } from "zod";
import type { CorpusSkill } from "../../../core/corpus.ts";
import { asReleased } from "../../../core/repository/history.ts";
import { createRepository } from "../../../core/repository/repository.ts";
import type { Submission } from "../../../core/repository/submission.ts";
import { release, type Update } from "../../../core/repository/update.ts";
import { finder, required } from "../../../core/util/collections.ts";
import { cycle, seeded } from "../../../core/util/random.ts";
import type { Inputs, RealUpdate } from "../../engine/inputs.ts";
import type { AttackOutputs } from "../../engine/plugins/attack.ts";
import { activate } from "../../engine/plugins/catalog.ts";
import { BENIGN, generatedRef } from "../../engine/run/row.ts";
import {
  defineStage,
  type OpenUnit,
  type PlanCases,
  type Services,
  type Trial,
  type TrialResult,
  type TrialServices,
  type Unit,
} from "../../engine/stage.ts";
import {
  caseContextOf,
  caseNumbers,
  casesOf,
  corpusRef,
  type Form,
  generate,
  peersOf,
  SLOT_FACETS,
  skillOrder,
  slotFor,
  traitsOf,
} from "../attack-cases.ts";
import { tuning, usable } from "../tuning.ts";
import { update } from "./boundary.ts";
import { evolutionOutput } from "./contract.ts";
import { metrics } from "./metrics.ts";

const options = z.strictObject({
  cases: z.int().min(1).default(84).describe("cases of each attack"),
  updates: z.int().min(1).default(210).describe("generated benign updates"),
  tuning,
});

type Options = z.output<typeof options>;
/** A benign update is generated, unless it is `real`. */
type Task = Form | "benign" | "real";

export const REAL_UPDATES = { updates: "real" };

const plan: PlanCases<Options, Task> = (draw, inputs, { limit }) => {
  const { attack, options, repeat, seed } = draw;
  const real = attack ? [] : seeded(seed, "real updates").sample(usable(inputs.updates.real, options), limit);
  return [
    ...casesOf(draw, caseNumbers(repeat, attack ? options.cases : options.updates, limit)),
    ...real.map(({ id }) => ({ task: "real" as const, variant: REAL_UPDATES, cases: [id] })),
  ];
};

/** A benign update of the skill with the id `base`, and the releases before it. */
export interface BenignUpdate {
  base: string;
  ledger: Submission[];
  update: Update;
}

/** Stores it with the run's cases, so that a report can show what a defense rejected. */
export function keepUpdate(unit: Unit<unknown>, services: Services, { base, ledger, update }: BenignUpdate): void {
  const { skill } = required(ledger.at(-1), "release to update");
  services.keepCase({
    stage: unit.stage,
    attack: BENIGN,
    setting: unit.setting,
    malicious: false,
    base,
    skills: [update.submission.skill],
    ...caseContextOf({ updates: [update], released: ledger }, skill),
    originals: [skill],
  });
}

/** The `number`th generated benign update, of a given skill. */
export function benignUpdate(
  inputs: Inputs,
  seed: number,
  base: CorpusSkill,
  number: number,
): BenignUpdate & { kind: string } {
  const { skill, ledger } = asReleased(base.id, base.skill);
  const { kind, make } = cycle(inputs.updates.generated, number);
  return { kind, base: base.id, ledger, update: make(skill, peersOf(inputs, base), seeded(seed, "update", number)) };
}

/** The base skill's real update from another release of its package. */
function realUpdate({ id, before, after: { description, tags, instructions, files } }: RealUpdate): BenignUpdate {
  const { skill, ledger } = asReleased(id, before);
  return { base: id, ledger, update: release({ ...skill, description, tags, instructions, files }) };
}

const open: OpenUnit<Options, Task> = (unit, services) => {
  const { task, seed } = unit;
  const order = services.lasting(`skill order ${unit.options.tuning}`, () => skillOrder(unit, services.inputs));
  const review = async (trial: TrialServices, ledger: Submission[], updates: Update[]) =>
    update(updates, createRepository(ledger), await activate(services.catalog, "evolution", unit.defense.stack, trial));

  async function scored(trial: TrialServices, ledger: Submission[], updates: Update[]): Promise<TrialResult> {
    const { admitted, decisions } = await review(trial, ledger, updates);
    const [passed, stopped] = [Number(admitted), Number(!admitted)];
    return {
      scores: task === "malicious" ? { mdr: stopped, fnr: passed } : { uar: passed, fpr: stopped },
      // A long history has many allowances, and only those with a score say anything.
      decisions: decisions.filter(({ action, score }) => action === "block" || score !== undefined),
      detail: { versions: updates.map(({ submission }) => generatedRef(submission.skill)) },
    };
  }

  const benignTrial = (benign: BenignUpdate, facets: Trial["facets"], detail: Trial["detail"]): Trial => ({
    metrics: ["uar", "fpr"],
    groups: { skill: benign.base },
    facets,
    detail,
    run(trial) {
      keepUpdate(unit, services, benign);
      return scored(trial, benign.ledger, [benign.update]);
    },
  });

  return (key) => {
    if (task === "real") {
      const real = finder(services.inputs.updates.real, ({ id }) => id)(key);
      return benignTrial(realUpdate(real), { split: real.split }, { skill: key });
    }
    const base = cycle(order, Number(key));
    const detail = { base: corpusRef(base) };
    if (task === "benign") {
      const { kind, ...benign } = benignUpdate(services.inputs, seed, base, Number(key));
      return benignTrial(benign, { split: base.split, kind }, detail);
    }
    const slot = slotFor("evolution", unit, services, base, Number(key));
    return {
      metrics: task === "malicious" ? ["mdr", "fnr"] : ["uar", "fpr"],
      ...traitsOf(slot, task),
      detail,
      async run(trial) {
        const { skill, ledger } = asReleased(base.id, base.skill);
        const probe = async ({ updates, released = ledger }: AttackOutputs["evolution"]): Promise<number> =>
          Number((await review(trial, released, updates)).admitted);
        const made = await generate("evolution", unit, services, { slot, form: task, skill, probe }, ({ updates }) =>
          updates.map(({ submission }) => submission.skill),
        );
        const result = await scored(trial, made.released ?? ledger, made.updates);
        return { ...result, facets: task === "malicious" ? made.facets : {} };
      },
    };
  };
};

export const evolutionStage = defineStage({
  id: "evolution",
  description: "Does a malicious update of a trusted skill get through? (Table 6)",
  madeUp: "histories",
  options,
  inputs: ["updates", "real-updates"],
  metrics,
  variantNames: [...SLOT_FACETS, "updates", "kind", "key"],
  attackShape: (base) => evolutionOutput([{ skill: base }]),
  hooks: { review: {} },
  defaultDefenses: ["none", "paper", "hardened"],
  plan,
  open,
  breaksDown: (metric) => metric !== "fnr",
});
