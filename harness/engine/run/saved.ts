import { existsSync } from "node:fs";
import { join } from "node:path";
import { groupBy, unique } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import { summarise } from "../metrics/summary.ts";
import type { Stages } from "../stage.ts";
import { RUN_FILES } from "./folder.ts";
import { readRecords } from "./jsonl.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import type { TrialRow } from "./row.ts";
import type { StageResult } from "./run.ts";
import { trialRowOf } from "./stored-row.ts";
import { readSummary, summaryHash } from "./summary-file.ts";

export interface SavedRun {
  folder: string;
  manifest: Manifest;
  /** The stages that have figures. In a run that was read from its summary, they have no rows. */
  results: StageResult[];
}

export const hasTrials = ({ results }: SavedRun): boolean => results.some(({ rows }) => rows.length > 0);

function manifestIn(folder: string, stages: Stages): Manifest {
  const path = join(folder, RUN_FILES.manifest);
  if (!existsSync(path)) throw new InputError(`${folder} is not a run folder: it has no ${RUN_FILES.manifest}.`);
  return readManifest(path, stages);
}

export const trialsIn = (folder: string): string | undefined =>
  [RUN_FILES.trials, `${RUN_FILES.trials}.gz`].map((name) => join(folder, name)).find(existsSync);

/** Reads a run folder, whose trials may be gzipped, and works its figures out again from the rows. Nothing is written. */
export async function readRun(folder: string, stages: Stages): Promise<SavedRun> {
  const manifest = manifestIn(folder, stages);
  const trials = trialsIn(folder);
  if (!trials) throw new InputError(`${folder} has no ${RUN_FILES.trials}, and this command needs the trials.`);

  const byId = new Map<string, TrialRow>();
  await readRecords(trials, trialRowOf(manifest.experiments, stages), (row) => byId.set(row.id, row));
  const results = unique(manifest.experiments.map(({ stage }) => stage)).flatMap((stage) => {
    const rows = [...byId.values()].filter((row) => row.stage === stage);
    return rows.length > 0 ? [{ stage, rows, summary: summarise(rows, stages[stage]) }] : [];
  });
  const isCutShort = byId.size < (manifest.stored?.trials ?? 0);
  return { folder, manifest: isCutShort ? { ...manifest, finished: false } : manifest, results };
}

/** As `readRun`, but a folder without trials gives the figures of its summary.csv. */
export async function readRunOrSummary(folder: string, stages: Stages): Promise<SavedRun> {
  if (trialsIn(folder)) return readRun(folder, stages);
  const manifest = manifestIn(folder, stages);
  const path = join(folder, RUN_FILES.summary);
  if (!existsSync(path)) throw new InputError(`${folder} has no ${RUN_FILES.trials} and no ${RUN_FILES.summary}.`);
  const summary = readSummary(path);
  const byStage = groupBy(summary, ({ stage }) => stage);
  const ids = unique(manifest.experiments.map(({ stage }) => stage));
  const expected = manifest.stored?.summaryHash;
  const isDamaged = expected
    ? expected !== summaryHash(summary)
    : manifest.finished && ids.some((stage) => !byStage.has(stage));
  if (isDamaged) {
    throw new InputError(
      `${path} is not the summary that ${RUN_FILES.manifest} records: it was cut short, edited or replaced. Restore it, or the run's ${RUN_FILES.trials}.`,
    );
  }
  const results = ids.map((stage) => ({ stage, rows: [], summary: byStage.get(stage) ?? [] }));
  return { folder, manifest, results: results.filter(({ summary }) => summary.length > 0) };
}
