import type { z } from "zod";
import { roleOf } from "../core/models/chat/line-ups.ts";
import { InputError } from "../core/util/errors.ts";
import { canonicalJson } from "../core/util/hash.ts";
import type { Side } from "../harness/engine/metrics/differences.ts";
import {
  type Check,
  checkSubject,
  type Gate,
  limitsAt,
  type References,
  RISE_LIMITS,
  type Subject,
} from "../harness/engine/metrics/gate.ts";
import type { StageId } from "../harness/engine/plugins/plugin.ts";
import { type Run, sidesOf } from "../harness/engine/run/comparison.ts";
import type { RunConfig } from "../harness/engine/run/config.ts";
import { baselineOf, chosenLabels } from "../harness/engine/run/configurations.ts";
import type { Experiment } from "../harness/engine/run/experiments.ts";
import { SettingError } from "../harness/engine/run/setting-error.ts";
import { hasAttacks, type Stages } from "../harness/engine/stage.ts";
import { ALL_STAGE_IDS, STAGES } from "../harness/stages/stages.ts";
import { keyed, share } from "./setting-types.ts";

const cost = share.refine((value) => value < 1, "must be below 100%, or blocking everything would pass");

export const LIMITS = {
  "max-attack-success": share.describe("The most that any one attack may succeed"),
  "max-benign-cost": cost.describe("The most benign work that may be blocked or lost, against no defense"),
  "max-attack-success-rise": share.describe("The most that any one attack may gain on the baseline, in points"),
  "max-benign-cost-rise": cost.describe("The most that benign cost may rise over the baseline's, in points"),
};

export const gateSetting = keyed({
  ...LIMITS,
  stages: keyed(Object.fromEntries(ALL_STAGE_IDS.map((stage) => [stage, keyed(LIMITS)]))).describe(
    "Limits that replace the general ones at a stage",
  ),
}) satisfies z.ZodType<Gate>;

/** A limit on one side alone is met by blocking everything, or nothing. */
export function checkBalance(gate: Gate): void {
  for (const side of ["attack-success", "benign-cost"] as const) {
    if (gate[`max-${side}`] !== undefined || gate[`max-${side}-rise`] !== undefined) continue;
    const loophole = side === "benign-cost" ? "blocking everything" : "no defense at all";
    throw new SettingError(["gate"], `A gate needs max-${side} or max-${side}-rise too, or ${loophole} would pass.`);
  }
}

/** Refuses, before anything is spent, a gate that this run could not be held to. */
export function checkGateFits(gate: Gate, config: RunConfig, experiments: Experiment[]): void {
  if (chosenLabels(config).length === 0) {
    const advice = 'Name it under "defense" or with --defense, after its baseline if it has one.';
    throw new SettingError(["gate"], `A gate needs a configuration to judge. ${advice}`);
  }
  const baseline = baselineOf(config);
  for (const { stage, defenses } of experiments) {
    const limit = RISE_LIMITS.find((name) => limitsAt(gate, stage)[name] !== undefined);
    if (!limit || defenses.some(({ label }) => label === baseline)) continue;
    const path = gate.stages?.[stage]?.[limit] === undefined ? ["gate", limit] : ["gate", "stages", stage, limit];
    const advice = 'Name a baseline first, as in "defense: [none, paper]", or use "skillsec compare" on two runs.';
    throw new SettingError(path, `There is nothing at ${stage} to rise over. ${advice}`);
  }
}

export interface GateResult {
  passed: boolean;
  checks: Check[];
}

/** The models that work with no defense, so that another run's rows say what this run's would. */
const undefendedModels = ({ manifest: { models } }: Run, stages: Stages): string =>
  canonicalJson(
    Object.fromEntries(
      Object.entries(models).filter(
        ([slot]) => slot === "embedder" || Object.values(stages).some(({ role }) => role === roleOf(slot)),
      ),
    ),
  );

/** Gives each subject the rows that its cost is measured against. `second` holds the subjects, and may be `first`. */
export function withReferences(
  subjects: Subject[],
  first: Run,
  second: Run = first,
  stages: Stages = STAGES,
): (Subject & References)[] {
  const sides = new Map([first, second].map((run) => [run, sidesOf(run, stages)]));
  const sideOf = (run: Run, stage: string, label?: string): Side | undefined =>
    sides.get(run)?.find((side) => side.stage === stage && side.defense === label);
  const undefendedIn = (run: Run, stage: string): Side | undefined => {
    const defenses = run.manifest.experiments.find((experiment) => experiment.stage === stage)?.defenses;
    return sideOf(run, stage, defenses?.find(({ stack }) => stack.length === 0)?.label);
  };
  const canBorrow = undefendedModels(first, stages) === undefendedModels(second, stages);
  return subjects.map((subject) => {
    const { stage, comparison } = subject;
    const undefendedBefore = undefendedIn(first, stage);
    const undefended = undefendedIn(second, stage) ?? (canBorrow ? undefendedBefore : undefined);
    return { ...subject, undefended, undefendedBefore, before: sideOf(first, stage, comparison?.before) };
  });
}

export function applyGate(gate: Gate, subjects: (Subject & References)[], stages: Stages = STAGES): GateResult {
  const all = subjects.flatMap((subject) => checkSubject(gate, subject));
  if (all.length === 0) throw new InputError("The gate has nothing to judge: the run holds only its baseline.");
  // A stage that has no attacks is held to its cost alone, as long as some other stage measures an attack.
  const isOfAttacks = ({ limit }: Check): boolean => limit.startsWith("max-attack-success");
  const applicable = all.filter((check) => !isOfAttacks(check) || hasAttacks(stages[check.stage as StageId]));
  const checks = applicable.some(isOfAttacks) ? applicable : all;
  return { passed: checks.every(({ verdict }) => verdict === "passed"), checks };
}

/** The first that applies: incomplete work, then a failed gate. */
export const exitStatus = (incomplete: string[], gate?: GateResult): number =>
  incomplete.length > 0 ? 3 : gate && !gate.passed ? 1 : 0;
