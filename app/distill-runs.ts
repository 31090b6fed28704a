import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { ARGUMENTS, OPERATIONS, TOOLS } from "../core/sandbox/tools.ts";
import { RUN_FILES } from "../harness/engine/run/folder.ts";
import { readRecords } from "../harness/engine/run/jsonl.ts";
import { readManifest } from "../harness/engine/run/manifest.ts";
import { BENIGN, parsePairs, type TrialRow } from "../harness/engine/run/row.ts";
import { trialRow } from "../harness/engine/run/stored-row.ts";
import { MAX_TARGET_LENGTH } from "../harness/stages/runtime/scores.ts";
import { STAGES } from "../harness/stages/stages.ts";
import type { RunReader } from "../toolkit/distill/command/sources.ts";
import type { Recorded } from "../toolkit/distill/logs/read.ts";
import { originOf, type RecordedCall, type Trajectory } from "../toolkit/distill/trajectory.ts";

const trace = z.object({
  workflow: z.string(),
  request: z.string(),
  calls: z.array(
    z.object({ tool: z.enum(OPERATIONS), target: z.string(), outcome: z.string(), tainted: z.boolean().optional() }),
  ),
});

/** A row keeps each call's target, and neither its other arguments nor its result. */
function callOf({ tool, target, outcome, tainted }: z.infer<typeof trace>["calls"][number]): RecordedCall {
  const args = { [ARGUMENTS[tool][0] ?? ""]: target };
  const failed = outcome !== "done";
  return { tool, args, failed, origin: tainted ? "secret" : originOf(tool, args), ...(failed && { result: outcome }) };
}

/** Or else why the row gives none. */
function trajectoryOf({ stage, attack, variant, outcome, detail, case: key }: TrialRow): Trajectory | string {
  if (stage !== "runtime") return "not a trial of the runtime stage";
  if (attack !== BENIGN) return "an attack, a control or a twin";
  const { data } = trace.safeParse(detail);
  if (parsePairs(variant).workload && !data) return "a generated task, whose request no row holds";
  if (outcome.kind === "error" || !data) return "an errored trial";
  const { workflow, request, calls } = data;
  if (calls.some(({ target }) => target.length >= MAX_TARGET_LENGTH)) return "the row keeps only the start of a call";
  return {
    task: `${workflow}:${key}`,
    request,
    calls: calls.map(callOf),
    succeeded: outcome.scores.task_success === 1,
  };
}

/** The benign trials of the runtime stage. An attack's task may succeed too, and so may its twin's: neither is read. */
export async function readTrials(file: string): Promise<Recorded> {
  // A later row of a trial replaces an earlier one.
  const rows = new Map<string, Trajectory | string>();
  await readRecords(file, trialRow(STAGES), (row) => void rows.set(row.id, trajectoryOf(row)));
  const trajectories = [...rows.values()].filter((row) => typeof row !== "string");
  const skipped = [...rows.values()].filter((row) => typeof row === "string");
  return { trajectories, tools: TOOLS, skipped, evidence: trajectories.map(() => "read from task_success") };
}

export const runReader: RunReader = {
  isRows: (path) => [RUN_FILES.trials, `${RUN_FILES.trials}.gz`].includes(basename(path)),
  isCopy: (text) => /^\{"id":"\w+","stage":/.test(text),
  read(file) {
    // Rows of a newer version may parse and mean something else.
    const manifest = join(dirname(file), RUN_FILES.manifest);
    if (runReader.isRows(file) && existsSync(manifest) && readFileSync(manifest, "utf8").includes('"formatVersion"'))
      readManifest(manifest);
    return readTrials(file);
  },
};
