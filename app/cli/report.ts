import { basename, resolve } from "node:path";
import { InputError } from "../../core/util/errors.ts";
import { printable } from "../../core/util/terminal.ts";
import { hasTrials, readRunOrSummary, type SavedRun } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { readFirstPair } from "../../reports/first-pair.ts";
import { writeFolder } from "../../reports/folder.ts";
import { slug, withDistinctNames } from "../../reports/names.ts";
import { answerText, checkPaperTables, type TableSet } from "../../reports/printed.ts";
import type { RunReport } from "../../reports/report.ts";
import { reportTables } from "../../reports/report-tables.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { runTables, WITHOUT_TRIALS } from "../../reports/tables/run.ts";
import { withTerms } from "../../reports/tables/terms.ts";
import { renderTable, wrapped } from "../../reports/terminal.ts";
import { checkReportFolder } from "../output-paths.ts";

const WITHOUT_OUT = "Add --tables short for the headline, or --out DIR to write every table, the charts and a page.";

type NamedRun = { run: SavedRun; name: string };

/** The chart libraries are slow to load, so only this loads them. */
async function writeReport(runs: NamedRun[], out: string, set: TableSet | undefined): Promise<string[]> {
  const { filesOf, reportOf } = await import("../../reports/report.ts");
  const { renderPage } = await import("../../reports/page/page.ts");
  const manifests = runs.map(({ run }) => run.manifest);
  const reports: RunReport[] = [];
  for (const { run, name } of runs) reports.push(await reportOf(run, name, manifests, set));

  const files = filesOf(reports);
  files.set("index.html", await renderPage(reports));
  writeFolder(out, files);
  return [
    ...reports.map(({ name, tables, charts }) => `${name}: ${tables.length} tables, ${charts.length} charts`),
    `Wrote ${files.size} files to ${out}`,
  ];
}

/** With no set, each stage's main table. */
async function printRun(run: SavedRun, set: TableSet | undefined): Promise<void> {
  const experiments = runFigures(run);
  const tables = set
    ? reportTables(run, experiments, set)
    : runTables(experiments).filter((table) => table.isMain || table.followsMain || table.comparesModels);
  const said = new Set<string>();
  for (const table of tables) console.log(renderTable(withTerms(table, said)));
  const answer = (set === "short" || set === "all") && answerText(experiments, await readFirstPair(run.folder));
  if (answer) console.log(answer);
  if (!hasTrials(run) && (set ?? "all") === "all")
    console.log(`${wrapped([WITHOUT_TRIALS.replaceAll("\n", " ")]).join("\n")}\n`);
}

/** Prints the runs' tables, and with `out` writes the report. A run that cannot be read stops both. */
export async function report(folders: string[], { out, tables }: { out?: string; tables?: TableSet }): Promise<void> {
  if (out !== undefined) checkReportFolder(out, folders);
  const named = withDistinctNames(
    folders.map((folder) => ({ folder, name: slug(basename(resolve(folder))) || "run" })),
  );
  const runs: NamedRun[] = [];
  for (const { folder, name } of named) {
    const run = await readRunOrSummary(folder, STAGES);
    if (run.results.length === 0) throw new InputError(`${folder} has no trials yet.`);
    if (!run.manifest.finished) console.error(printable(`warning: ${folder} is unfinished, and its report says so.`));
    if (tables === "paper") checkPaperTables(run.manifest, folder);
    runs.push({ run, name });
  }
  const written = out === undefined ? undefined : await writeReport(runs, out, tables);
  for (const { run } of runs) {
    if (runs.length > 1) console.log(`${printable(`Run ${run.folder}`)}\n`);
    await printRun(run, tables);
  }
  for (const line of written ?? (tables ? [] : [WITHOUT_OUT])) console.log(printable(line));
}
