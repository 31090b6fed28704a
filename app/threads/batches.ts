import type { CaseLine } from "../../harness/engine/run/case-file.ts";
import type { StagePlan } from "../../harness/engine/run/plan.ts";
import type { TrialRow } from "../../harness/engine/run/row.ts";
import type { Unit } from "../../harness/engine/stage.ts";
import type { BenchRequest } from "../bench.ts";

/** A fraction of a second's work, which is the most that one thread waits for the other. */
const TRIALS_PER_BATCH = 250;

/** Neighbouring units of one stage. Both threads plan the run, so `number` names the same batch in each. */
export interface UnitBatch {
  number: number;
  plan: StagePlan;
  units: Unit[];
}

export function batchesOf(plans: StagePlan[]): UnitBatch[] {
  const batches: UnitBatch[] = [];
  for (const plan of plans) {
    let trials = TRIALS_PER_BATCH;
    for (const unit of plan.units) {
      if (trials >= TRIALS_PER_BATCH) {
        batches.push({ number: batches.length, plan, units: [] });
        trials = 0;
      }
      batches.at(-1)?.units.push(unit);
      trials += unit.cases.length;
    }
  }
  return batches;
}

/** Whether this thread is the first to ask for the batch. `claims` is shared memory. */
export const claim = (claims: Int32Array, { number }: UnitBatch): boolean => Atomics.exchange(claims, number, 1) === 0;

export interface ThreadData {
  request: BenchRequest;
  runId: string;
  claims: Int32Array;
}

export interface BatchResult {
  number: number;
  rows: TrialRow[];
  caseLines: CaseLine[];
}
