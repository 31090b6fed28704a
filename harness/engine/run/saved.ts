import { existsSync } from "node:fs";
import { join } from "node:path";
import { unique } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import { STAGES } from "../../stages/stages.ts";
import { summarise } from "../metrics/summary.ts";
import { RUN_FILES } from "./folder.ts";
import { readRecords } from "./jsonl.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import type { TrialRow } from "./row.ts";
import type { StageResult } from "./run.ts";
import { trialRowOf } from "./stored-row.ts";

export interface SavedRun {
  folder: string;
  manifest: Manifest;
  /** The stages that have rows. */
  results: StageResult[];
}

/** Reads a run folder, whose trials may be gzipped, and works its figures out again from the rows. Nothing is written. */
export async function readRun(folder: string): Promise<SavedRun> {
  const manifestPath = join(folder, RUN_FILES.manifest);
  if (!existsSync(manifestPath))
    throw new InputError(`${folder} is not a run folder: it has no ${RUN_FILES.manifest}.`);
  const manifest = readManifest(manifestPath);
  const trials = [RUN_FILES.trials, `${RUN_FILES.trials}.gz`].map((name) => join(folder, name)).find(existsSync);
  if (!trials) throw new InputError(`${folder} has no ${RUN_FILES.trials}.`);

  const byId = new Map<string, TrialRow>();
  await readRecords(trials, trialRowOf(manifest.experiments), (row) => byId.set(row.id, row));
  const results = unique(manifest.experiments.map(({ stage }) => stage)).flatMap((stage) => {
    const rows = [...byId.values()].filter((row) => row.stage === stage);
    return rows.length > 0 ? [{ stage, rows, summary: summarise(rows, STAGES[stage]) }] : [];
  });
  const isCutShort = byId.size < (manifest.stored?.trials ?? 0);
  return { folder, manifest: isCutShort ? { ...manifest, finished: false } : manifest, results };
}
