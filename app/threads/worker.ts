import { parentPort, workerData } from "node:worker_threads";
import { createEmbedder } from "../../core/models/embedder.ts";
import { builtInBackend } from "../../core/models/vector-index.ts";
import { type CaseLine, createCaseEncoder } from "../../harness/engine/run/case-file.ts";
import type { TrialRow } from "../../harness/engine/run/row.ts";
import { executorOf } from "../../harness/engine/run/run.ts";
import { prepareRun } from "../bench.ts";
import { BUILT_IN } from "../catalog.ts";
import { loadInputs } from "../inputs.ts";
import { type BatchResult, batchesOf, claim, type ThreadData } from "./batches.ts";

const { request, runId, claims }: ThreadData = workerData;

const run = await prepareRun(request, () => {}, BUILT_IN, loadInputs, {
  // The model already uses every core. At the first vector that is not cached, this thread leaves the rest to the main one.
  createEmbedder: (cache, notify) => createEmbedder(cache, notify, () => process.exit()),
  // The FAISS addon is not written for two threads, and both back ends rank alike.
  loadIndexBackend: async () => builtInBackend,
});
if (run.manifest.id !== runId) throw new Error("the run's code or inputs have changed since it began");

const encode = createCaseEncoder();
const caseLines: CaseLine[] = [];
const executeAll = executorOf(run.servicesWith({}, (...generated) => void caseLines.push(...encode(...generated))));

// From the end, so that the threads meet in one stage and otherwise need no cached analysis in common.
for (const batch of batchesOf(run.plans).toReversed()) {
  if (!claim(claims, batch)) continue;
  const rows: TrialRow[] = [];
  await executeAll(batch.units, 1, (more) => {
    for (const row of more) rows.push(row);
  });
  parentPort?.postMessage({ number: batch.number, rows, caseLines: caseLines.splice(0) } satisfies BatchResult);
}
