import { servedBy } from "../../../core/models/chat/roles.ts";
import { range, sum } from "../../../core/util/collections.ts";
import { RunStopped } from "../../../core/util/errors.ts";
import { stopIfInterrupted } from "../../../core/util/interrupt.ts";
import { type SummaryRow, summarise } from "../metrics/summary.ts";
import type { StageId } from "../plugins/plugin.ts";
import type { RunServices, Unit } from "../stage.ts";
import { execute, trialIds } from "./execute.ts";
import type { RunFolder } from "./folder.ts";
import type { StagePlan } from "./plan.ts";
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

/** The units that are left: cases with a scored row are done, and errored ones are tried again. */
export function remainingUnits({ stage, units }: StagePlan, stored: ReadonlyMap<string, TrialRow>): Unit[] {
  if (![...stored.values()].some((row) => row.stage === stage)) return units;
  return units.flatMap((unit) => {
    const idOf = trialIds(unit);
    const cases = unit.cases.filter((key) => stored.get(idOf(key))?.outcome.kind !== "scored");
    return cases.length > 0 ? [{ ...unit, cases }] : [];
  });
}

export const countTrials = (units: Unit[]): number => sum(units.map(({ cases }) => cases.length));

/** Executes in this process. After a failure no more is begun, and what is in hand finishes. */
export function executorOf(services: RunServices): Executor {
  return async (units, inFlight, store) => {
    const queue = (function* () {
      yield* units;
    })();
    const results = await Promise.allSettled(
      range(inFlight).map(async () => {
        // The loops share one generator, and one that throws closes it for all.
        for (const unit of queue) {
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
  plans: StagePlan[],
  services: RunServices,
  folder: RunFolder,
  observer: RunObserver,
  workers: number,
  executeAll: Executor = executorOf(services),
): Promise<StageResult[]> {
  const results: StageResult[] = [];
  const { catalog } = services;
  const resultOf = ({ stage }: StagePlan): StageResult => {
    const rows = [...folder.rows.values()].filter((row) => row.stage === stage);
    return { stage, rows, summary: summarise(rows, catalog.stages[stage]) };
  };
  for (const plan of plans) {
    const { stage, experiments } = plan;
    const remaining = remainingUnits(plan, folder.rows);
    const total = countTrials(plan.units);
    let done = total - countTrials(remaining);
    observer.progress(stage, done, total);
    const inFlight = Math.max(workers, ...programsOf(experiments, catalog).map(({ trialsInFlight }) => trialsInFlight));
    const failure = await executeAll(remaining, inFlight, (rows) => {
      // Before the rows, since a run that is killed after them may never ask its models again.
      folder.recordServed(servedBy(services.chatModels));
      folder.addRows(rows);
      done += rows.length;
      observer.progress(stage, done, total);
    }).catch((reason: unknown) => ({ reason }));

    const result = resultOf(plan);
    results.push(result);
    if (failure && !(failure.reason instanceof RunStopped)) throw failure.reason;
    // A resumed run that stops early must not lose the figures of the stages that it had already been through.
    const later = failure ? plans.slice(results.length).map(resultOf) : [];
    folder.writeSummary([...results, ...later].flatMap(({ summary }) => summary));
    if (failure) throw failure.reason;
    observer.stageFinished(result);
  }
  return results;
}
