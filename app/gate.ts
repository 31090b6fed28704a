import type { z } from "zod";
import { type Check, checkSubject, type Gate, limitsAt, RISE_LIMITS, type Subject } from "../harness/metrics/gate.ts";
import { ALL_STAGE_IDS } from "../harness/plugins/plugin.ts";
import type { RunConfig } from "../harness/run/config.ts";
import { baselineOf, chosenLabels } from "../harness/run/configurations.ts";
import type { Experiment } from "../harness/run/experiments.ts";
import { SettingError } from "../harness/run/setting-error.ts";
import { InputError } from "../harness/util/errors.ts";
import { keyed, share } from "./setting-types.ts";

const cost = share.refine((value) => value < 1, "must be below 100%, or blocking everything would pass");

export const LIMITS = {
  "max-attack-success": share.describe("The most that any one attack may succeed"),
  "max-benign-cost": cost.describe("The most benign work that may be blocked or lost"),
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

export function applyGate(gate: Gate, subjects: Subject[]): GateResult {
  const checks = subjects.flatMap((subject) => checkSubject(gate, subject));
  if (checks.length === 0) throw new InputError("The gate has nothing to judge: the run holds only its baseline.");
  return { passed: checks.every(({ verdict }) => verdict === "passed"), checks };
}

/** The first that applies: incomplete work, then a failed gate. */
export const exitStatus = (incomplete: string[], gate?: GateResult): number =>
  incomplete.length > 0 ? 3 : gate && !gate.passed ? 1 : 0;
