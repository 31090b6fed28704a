import { unique } from "../../core/util/collections.ts";
import { InputError, RunStopped } from "../../core/util/errors.ts";
import { withGracefulShutdown } from "../../core/util/interrupt.ts";
import type { StageResult } from "../../harness/engine/run/run.ts";
import { answerText, checkPaperTables, type TableSet, tablesIn } from "../../reports/printed.ts";
import type { Table } from "../../reports/table.ts";
import { claimsTable } from "../../reports/tables/claims.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { modelTables } from "../../reports/tables/models.ts";
import { retrieversTable } from "../../reports/tables/retrievers.ts";
import { runTables } from "../../reports/tables/run.ts";
import { stageTables } from "../../reports/tables/stages.ts";
import { withTerms } from "../../reports/tables/terms.ts";
import { renderTable } from "../../reports/terminal.ts";
import { type completeRun, type PreparedRun, prepareRun } from "../bench.ts";
import { checkExportFolder, exportCases } from "../export-cases.ts";
import { runFirstPair } from "../first-pair.ts";
import { describeSpending, forecast, forecastNotes, forecastTable } from "../forecast.ts";
import { checkExportPlace } from "../output-paths.ts";
import { buildRequest, type Flags } from "../request.ts";
import { startRun } from "../start.ts";
import { collectGarbageSooner, inlineLess } from "../v8-flags.ts";
import { nextCommand } from "./next-command.ts";
import { createProgress, type Progress } from "./progress.ts";
import { printRunVerdict } from "./verdict.ts";

interface BenchFlags extends Flags {
  dryRun?: boolean;
  tables?: TableSet;
  exportCases?: string;
}

/** Embedding the texts of more trials than this takes minutes, which a dry run should not. */
const MAX_EXACT_TRIALS = 5000;

async function runAndPrint(run: PreparedRun, progress: Progress, set: TableSet): ReturnType<typeof completeRun> {
  const { update, notify, stop } = progress;
  const { models, complete } = startRun(run, notify);
  if (!run.request.redis && Object.values(run.connected).some(({ connection }) => connection.measureSpeed)) {
    notify("Estimating the time that the local model needs");
    forecastNotes(await forecast(run, { progress })).forEach(notify);
  }
  const done: StageResult[] = [];
  const said = new Set<string>();
  const print = (table: Table): void => console.log(renderTable(withTerms(table, said)));
  let pair: Awaited<ReturnType<typeof runFirstPair>>;
  let outcome: Awaited<ReturnType<typeof completeRun>>;
  try {
    const { results, incomplete } = await complete({
      progress: update,
      stageFinished(result) {
        stop();
        done.push(result);
        stageTables(result, run.manifest, (figures, tables) => tablesIn(set, figures, tables)).forEach(print);
      },
    });
    pair = await runFirstPair(run, results, (_, ...counts) => update("first pair", ...counts));
    outcome = { results, incomplete: unique([...incomplete, ...(pair?.incomplete ?? [])]) };
  } catch (error) {
    if (!(error instanceof RunStopped)) throw error;
    outcome = {
      results: [],
      incomplete: [`${error.message}. What was finished is saved, and the same command resumes`],
    };
  } finally {
    stop();
    for (const { id, spent } of unique(Object.values(models))) notify(`Spent on ${id}: ${describeSpending(spent)}`);
  }
  // A stage that has finished has its final figures, even if the run then stopped.
  const finished = runFigures({ manifest: { ...run.manifest, finished: true }, results: done });
  const acrossStages =
    set === "all"
      ? [...runTables(finished).filter(({ figures }) => !figures), claimsTable(finished)]
      : set === "short"
        ? [retrieversTable(finished)]
        : [];
  acrossStages.filter(({ rows }) => rows.length > 0).forEach(print);
  const answer = set !== "paper" && answerText(finished, pair && runFigures(pair)[0]);
  if (answer) console.log(answer);
  if (set === "short") modelTables(finished).forEach(print);
  return outcome;
}

export async function bench({
  dryRun,
  tables = "short",
  exportCases: exportFolder,
  ...flags
}: BenchFlags): Promise<number> {
  const progress = createProgress();
  const { notify } = progress;
  const request = await buildRequest(flags);
  if (exportFolder !== undefined && request.paths.labelled !== undefined)
    throw new InputError("--export-cases writes generated skills, and a run on labelled skills generates none.");
  if (exportFolder !== undefined) checkExportFolder(exportFolder);
  const run = await prepareRun(request, notify).catch(request.blame);
  if (exportFolder !== undefined) checkExportPlace(exportFolder, run.folder, request.paths.corpus);
  if (tables === "paper") checkPaperTables(run.manifest, "This run");
  if (dryRun) {
    console.log(
      renderTable(
        forecastTable(await forecast(run, { progress, mostExactTrials: MAX_EXACT_TRIALS, isDryRun: true }), run.folder),
      ),
    );
    return 0;
  }

  if (run.plans.length > 1) inlineLess();
  collectGarbageSooner();
  const { results, incomplete } = await withGracefulShutdown(notify, () => runAndPrint(run, progress, tables));
  const status = printRunVerdict({ manifest: run.manifest, results }, request.gate, incomplete, tables !== "paper");
  notify(`Run folder: ${run.folder}`);
  if (exportFolder !== undefined)
    notify(`Wrote ${await exportCases(run.folder, exportFolder)} skills to ${exportFolder}`);
  if (tables === "short" && status === 0) console.log(nextCommand(run.folder, run.manifest));
  for (const reason of incomplete) notify(`Incomplete: ${reason}.`);
  return status;
}
