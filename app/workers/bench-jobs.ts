import { z } from "zod";
import type { ChatModel } from "../../core/models/chat/language-model.ts";
import type { ByRole } from "../../core/models/chat/roles.ts";
import { hashJson } from "../../core/util/hash.ts";
import { caseShape } from "../../harness/engine/run/case-file.ts";
import { headsOf } from "../../harness/engine/run/execute.ts";
import type { Manifest } from "../../harness/engine/run/manifest.ts";
import type { TrialRow } from "../../harness/engine/run/row.ts";
import type { RunObserver } from "../../harness/engine/run/run.ts";
import { trialRow } from "../../harness/engine/run/stored-row.ts";
import type { GeneratedCase, RunServices, Unit } from "../../harness/engine/stage.ts";
import { completeRun, type PreparedRun } from "../bench.ts";
import type { RedisAddress } from "./address.ts";
import { createCallBroker } from "./call-broker.ts";
import { coordinate } from "./coordinator.ts";
import { indexInputs, inputIndex } from "./input-parts.ts";
import type { Job } from "./job-list.ts";
import { configToSend, sentConfig } from "./local-settings.ts";
import { checked, hash, Malformed, parsed } from "./messages.ts";
import { MODELS_LABEL, type SetupHashes } from "./run-setup.ts";

const TRIALS_PER_JOB = 32;

export const benchOffer = z.object({
  config: sentConfig,
  setupHashes: z.record(z.string(), z.string()),
  limits: z.object({ concurrency: z.int().min(1), timeoutSeconds: z.number().positive(), retries: z.int().min(0) }),
  /** Absent where all inputs are the built-in ones. */
  inputs: inputIndex.optional(),
  ownCorpus: z.boolean(),
  ownWorkflows: z.boolean(),
  labelled: z.boolean(),
});

/** A job only refers to units of the plan that the worker made itself, so it cannot request work outside the run. */
export const benchTask = z.object({
  inFlight: z.int().min(1).max(65_536),
  units: z.array(z.object({ stage: z.string(), unit: hash, cases: z.array(z.string()) })),
});

export const unitId = (unit: Unit): string => hashJson({ ...unit, cases: undefined });

export const setupHashesOf = ({ hashes, experiments, models, programs = {} }: Manifest): SetupHashes => ({
  ...hashes,
  options: hashJson(experiments),
  [MODELS_LABEL]: hashJson(models),
  "scanner versions": hashJson(programs),
});

/** Where possible, keeps all defenses of the same cases in one batch, so that the cases are generated once. */
function* batchesOf(units: Iterable<Unit>, inFlight: number): Iterable<Unit[]> {
  let batch: Unit[] = [];
  let trials = 0;
  for (const unit of units) {
    const isFull = trials >= TRIALS_PER_JOB && batch.length >= inFlight;
    const isOverfull = batch.length >= inFlight + 2 * TRIALS_PER_JOB;
    if (isOverfull || (isFull && unit.defense.label === batch[0]?.defense.label)) {
      yield batch;
      [batch, trials] = [[], 0];
    }
    batch.push(unit);
    trials += unit.cases.length;
  }
  if (batch.length > 0) yield batch;
}

const keptCase = z.object({
  generated: caseShape,
  withQueries: z.boolean(),
  /** The queries' texts, where a model has changed them. */
  reworded: z.array(z.string()).optional(),
});

export async function benchOnWorkers(
  address: RedisAddress,
  run: PreparedRun,
  models: ByRole<ChatModel>,
  observer: RunObserver,
  notify: (message: string) => void,
): ReturnType<typeof completeRun> {
  const { config, paths, limits } = run.request;
  const { inputs, catalog } = run.context;
  const sentInputs = Object.values(paths).some((path) => path !== undefined) ? indexInputs(inputs) : undefined;
  const inUse = Object.fromEntries(Object.entries(config.models).filter(([role]) => role in run.connected));
  const offer: z.input<typeof benchOffer> = {
    config: configToSend({ ...config, models: inUse }, catalog),
    setupHashes: setupHashesOf(run.manifest),
    limits,
    inputs: sentInputs?.index,
    ownCorpus: (paths.corpus ?? paths.labelled) !== undefined,
    labelled: paths.labelled !== undefined,
    ownWorkflows: paths.workflows !== undefined,
  };
  const calls = createCallBroker(run.connected, models, limits);
  const rowsShape = z.array(trialRow(catalog.stages));
  let keepCase: RunServices["keepCase"] | undefined;

  function* jobsOf(units: Iterable<Unit>, inFlight: number, store: (rows: TrialRow[]) => void): Iterable<Job> {
    for (const batch of batchesOf(units, inFlight)) {
      const named = batch.map((unit) => ({ stage: unit.stage, unit: unitId(unit), cases: unit.cases }));
      yield {
        task: { inFlight, units: named },
        accept(result) {
          const rows = parsed(rowsShape, result, "row");
          const expected = new Map(
            batch.flatMap((unit) => unit.cases.map(headsOf(unit))).map((head) => [head.id, head]),
          );
          const isExpected = (row: TrialRow): boolean =>
            Object.entries(expected.get(row.id) ?? {}).every(
              ([name, value]) => row[name as keyof TrialRow] === value,
            ) && expected.delete(row.id);
          // Rows may be missing only if the call budget ran out.
          if (!rows.every(isExpected) || (expected.size > 0 && !calls.spent()))
            throw new Malformed("result with other trials than its job's");
          store(rows);
        },
      };
    }
  }

  const spec = {
    offer: { command: "bench", ...offer } as const,
    plugins: run.manifest.hashes.plugins,
    calls,
    input: (key: string) => JSON.stringify(sentInputs?.parts.get(key)),
    keep(item: unknown) {
      type Kept = { generated: GeneratedCase; withQueries: boolean; reworded?: string[] };
      const { generated, withQueries, reworded } = checked<Kept>(keptCase, item, "case");
      const asked = reworded && inputs.queries.map((query, nth) => ({ ...query, text: reworded[nth] ?? query.text }));
      keepCase?.(generated, withQueries ? (asked ?? inputs.queries) : undefined);
    },
  };
  return coordinate(address, spec, notify, (dispatch) =>
    completeRun(run, models, observer, ({ keepCase: keep }) => {
      keepCase = keep;
      return (units, inFlight, store) => dispatch(jobsOf(units, inFlight, store));
    }),
  );
}
