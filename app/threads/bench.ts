import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import type { ChatModel } from "../../core/models/chat/language-model.ts";
import type { ByRole } from "../../core/models/chat/roles.ts";
import { messageOf } from "../../core/util/errors.ts";
import { stopIfInterrupted } from "../../core/util/interrupt.ts";
import type { RunFolder } from "../../harness/engine/run/folder.ts";
import type { TrialRow } from "../../harness/engine/run/row.ts";
import { countTrials, type Executor, executorOf, type RunObserver } from "../../harness/engine/run/run.ts";
import type { RunServices } from "../../harness/engine/stage.ts";
import { completeRun, type PreparedRun } from "../bench.ts";
import { type BatchResult, batchesOf, claim, type ThreadData } from "./batches.ts";
import { startWorker } from "./start-worker.ts";

/** Fewer trials than this are done by the time that a thread has started. */
const MIN_TRIALS = 10_000;
/** Each thread holds the corpus. */
const MAX_SKILLS = 1000;

/** Model budgets, rate limits, an outside program's batches and a plug-in's state each belong to one thread. */
const canShare = ({ connected, manifest, request: { plugins, config }, context }: PreparedRun): boolean =>
  availableParallelism() > 1 &&
  manifest.programs === undefined &&
  config.embedder === undefined &&
  Object.keys(connected).length + plugins.files.length + plugins.commands.length === 0 &&
  context.inputs.corpus.skills.length <= MAX_SKILLS;

const STORE_EVERY_MS = 100;

/** Storing a unit's one row costs a good part of what its trial did, so rows are stored together. */
const buffered =
  (executeAll: Executor): Executor =>
  (units, inFlight, store) => {
    const waiting: TrialRow[][] = [];
    let storedAt = performance.now();
    const flush = (): void => {
      storedAt = performance.now();
      store(waiting.splice(0).flat());
    };
    return executeAll(units, inFlight, (rows) => {
      waiting.push(rows);
      if (performance.now() - storedAt > STORE_EVERY_MS) flush();
    }).finally(flush);
  };

/**
 * Runs or resumes in this process. Where it pays, a second thread works through the later stages meanwhile. Its rows are
 * stored in the plan's order, and whatever it does not finish, for any reason, is done here.
 */
export async function benchOnThreads(
  run: PreparedRun,
  models: ByRole<ChatModel>,
  observer: RunObserver,
  minTrials = MIN_TRIALS,
): ReturnType<typeof completeRun> {
  let worker: Worker | undefined;

  function sharedExecutor(folder: RunFolder, services: RunServices): Executor {
    const here = buffered(executorOf(services));
    const batches = batchesOf(run.plans);
    const begun = new Set([run.plans[0]?.stage, ...[...folder.rows.values()].map(({ stage }) => stage)]);
    const shared = batches.filter(({ plan }) => !begun.has(plan.stage));
    if (countTrials(shared.flatMap(({ units }) => units)) < minTrials) return here;

    const claims = new Int32Array(new SharedArrayBuffer(4 * batches.length)).fill(1);
    for (const { number } of shared) claims[number] = 0;
    const received: BatchResult[] = [];
    const results = new Map<number, TrialRow[]>();
    let [ended, wake] = [false, () => {}];
    const data: ThreadData = { request: { ...run.request, blame: undefined }, runId: run.manifest.id, claims };
    worker = startWorker("worker", 48, data)
      .on("message", (result: BatchResult) => {
        received.push(result);
        wake();
      })
      .on("error", (error) => run.notify(`Going on with one thread, since the second failed: ${messageOf(error)}`))
      .on("exit", () => {
        ended = true;
        wake();
      });

    // In the order in which they came, since a case may name a text of an earlier batch.
    function storeCases(): void {
      for (const { number, rows, caseLines } of received.splice(0)) {
        folder.addCaseLines(caseLines);
        results.set(number, rows);
      }
    }

    async function rowsOf(number: number): Promise<TrialRow[] | undefined> {
      for (storeCases(); !results.has(number) && !ended; storeCases()) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      return results.get(number);
    }

    return async (units, inFlight, store) => {
      const own = shared.filter(({ plan }) => plan.units === units);
      if (own.length === 0) return here(units, inFlight, store);
      for (const batch of own) {
        await stopIfInterrupted();
        storeCases();
        const rows = claim(claims, batch) ? undefined : await rowsOf(batch.number);
        if (rows) store(rows);
        else await here(batch.units, inFlight, store);
      }
    };
  }

  try {
    return await completeRun(run, models, observer, canShare(run) ? sharedExecutor : undefined);
  } finally {
    await worker?.terminate();
  }
}
