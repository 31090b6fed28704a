import { servedBy } from "../../../core/models/chat/roles.ts";
import { groupBy, range } from "../../../core/util/collections.ts";
import { RunStopped } from "../../../core/util/errors.ts";
import { stopIfInterrupted } from "../../../core/util/interrupt.ts";
import { STAGES } from "../../stages/stages.ts";
import { type SummaryRow, summarise } from "../metrics/summary.ts";
import type { StageId } from "../plugins/plugin.ts";
import type { RunServices, Unit } from "../stage.ts";
import { execute, trialIds } from "./execute.ts";
import type { Experiment } from "./experiments.ts";
import type { RunFolder } from "./folder.ts";
import { type PlanContext, planUnits } from "./plan.ts";
import { programsOf } from "./programs.ts";
import type { TrialRow } from "./row.ts";

export interface StageResult {
  stage: StageId;
  rows: TrialRow[];
  summary: SummaryRow[];
}

export interface RunObserver {
  progress(stage: StageId, done: number, total: number): void;
  stageFinished(result: StageResult): void;
}

/** Turns units into rows, `inFlight` units at a time, and stores them as they come. Rejects with the first failure. */
export type Executor = (units: Iterable<Unit>, inFlight: number, store: (rows: TrialRow[]) => void) => Promise<void>;

export function* unitsOf(experiments: Experiment[], context: PlanContext): Generator<Unit> {
  for (const experiment of experiments) yield* planUnits(experiment, context);
}

/** The units that are left: cases with a scored row are done, and errored ones are tried again. */
export function* remainingUnits(
  experiments: Experiment[],
  context: PlanContext,
  stored: ReadonlyMap<string, TrialRow>,
): Generator<Unit> {
  const begun = new Set([...stored.values()].map(({ stage }) => stage));
  for (const unit of unitsOf(experiments, context)) {
    const idOf = begun.has(unit.stage) ? trialIds(unit) : undefined;
    const cases = idOf ? unit.cases.filter((key) => stored.get(idOf(key))?.outcome.kind !== "scored") : unit.cases;
    if (cases.length > 0) yield { ...unit, cases };
  }
}

export function countTrials(units: Iterable<Unit>): number {
  let count = 0;
  for (const { cases } of units) count += cases.length;
  return count;
}

/** Executes in this process. After a failure no more is begun, and what is in hand finishes. */
export function executorOf(services: RunServices): Executor {
  return async (units, inFlight, store) => {
    const results = await Promise.allSettled(
      range(inFlight).map(async () => {
        // The loops share one generator, and one that throws closes it for all.
        for (const unit of units) {
          await stopIfInterrupted();
          store(await execute(unit, services));
        }
      }),
    );
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  };
}

/** Runs what the folder lacks, stage by stage, storing rows as they finish and the summary after each stage. */
export async function runExperiments(
  experiments: Experiment[],
  context: PlanContext,
  services: RunServices,
  folder: RunFolder,
  observer: RunObserver,
  workers: number,
  executeAll: Executor = executorOf(services),
): Promise<StageResult[]> {
  const results: StageResult[] = [];
  const byStage = groupBy(experiments, (experiment) => experiment.stage);
  const stages = [...byStage.keys()];
  const resultOf = (stage: StageId): StageResult => {
    const rows = [...folder.rows.values()].filter((row) => row.stage === stage);
    return { stage, rows, summary: summarise(rows, STAGES[stage]) };
  };
  for (const [stage, own] of byStage) {
    const total = countTrials(unitsOf(own, context));
    let done = total - countTrials(remainingUnits(own, context, folder.rows));
    observer.progress(stage, done, total);
    const inFlight = Math.max(workers, ...programsOf(own, context.catalog).map(({ trialsInFlight }) => trialsInFlight));
    const failure = await executeAll(remainingUnits(own, context, folder.rows), inFlight, (rows) => {
      // Before the rows, since a run that is killed after them may never ask its models again.
      folder.recordServed(servedBy(services.chatModels));
      folder.addRows(rows);
      done += rows.length;
      observer.progress(stage, done, total);
    }).catch((reason: unknown) => ({ reason }));

    const result = resultOf(stage);
    results.push(result);
    if (failure && !(failure.reason instanceof RunStopped)) throw failure.reason;
    // A resumed run that stops early must not lose the figures of the stages that it had already been through.
    const later = failure ? stages.slice(results.length).map(resultOf) : [];
    folder.writeSummary([...results, ...later].flatMap(({ summary }) => summary));
    if (failure) throw failure.reason;
    observer.stageFinished(result);
  }
  return results;
}
