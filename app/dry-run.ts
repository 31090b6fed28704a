import { join } from "node:path";
import { checkFolder, RUN_FILES, trialRow } from "../harness/run/folder.ts";
import { readRecords } from "../harness/run/jsonl.ts";
import type { TrialRow } from "../harness/run/row.ts";
import { countTrials, remainingUnits } from "../harness/run/run.ts";
import { groupBy } from "../harness/util/collections.ts";
import type { Table } from "../reports/table.ts";
import type { PreparedRun } from "./bench.ts";

/** The work that a run would do. Nothing is written. */
export async function dryRunTable({ manifest, context, folder }: PreparedRun): Promise<Table> {
  checkFolder(folder, manifest);
  const stored = new Map<string, TrialRow>();
  await readRecords(join(folder, RUN_FILES.trials), trialRow, (row) => stored.set(row.id, row));
  const rows = [...groupBy(manifest.experiments, ({ stage }) => stage)].map(([stage, experiments]) => [
    stage,
    ...[new Map(), stored].map((done) => String(countTrials(remainingUnits(experiments, context, done)))),
  ]);
  return { title: "Dry run", columns: ["Stage", "Trials", "Left to run"], rows, notes: [`Run folder: ${folder}`] };
}
