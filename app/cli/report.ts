import { basename, resolve } from "node:path";
import { InputError } from "../../core/util/errors.ts";
import { printable } from "../../core/util/terminal.ts";
import { hasTrials, readRunOrSummary, type SavedRun } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { writeFolder } from "../../reports/folder.ts";
import { slug, withDistinctNames } from "../../reports/names.ts";
import type { RunReport } from "../../reports/report.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { runTables, WITHOUT_TRIALS } from "../../reports/tables/run.ts";
import { renderTable } from "../../reports/terminal.ts";
import { checkReportFolder } from "../output-paths.ts";

const WITHOUT_OUT = "Add --out DIR to write every table, the charts and a page.";

type NamedRun = { run: SavedRun; name: string };

/** The chart libraries are slow to load, so only this loads them. */
async function writeReport(runs: NamedRun[], out: string): Promise<{ reports: RunReport[]; written: string[] }> {
  const { filesOf, reportOf } = await import("../../reports/report.ts");
  const { renderPage } = await import("../../reports/page/page.ts");
  const manifests = runs.map(({ run }) => run.manifest);
  const reports: RunReport[] = [];
  for (const { run, name } of runs) reports.push(await reportOf(run, name, manifests));

  const files = filesOf(reports);
  files.set("index.html", await renderPage(reports));
  writeFolder(out, files);
  const written = [
    ...reports.map(({ name, tables, charts }) => `${name}: ${tables.length} tables, ${charts.length} charts`),
    `Wrote ${files.size} files to ${out}`,
  ];
  return { reports, written };
}

/** Prints each stage's headline table, and with `out` writes the whole report. A run that cannot be read stops both. */
export async function report(folders: string[], { out }: { out?: string }): Promise<void> {
  if (out !== undefined) checkReportFolder(out, folders);
  const named = withDistinctNames(
    folders.map((folder) => ({ folder, name: slug(basename(resolve(folder))) || "run" })),
  );
  const runs: NamedRun[] = [];
  for (const { folder, name } of named) {
    const run = await readRunOrSummary(folder, STAGES);
    if (run.results.length === 0) throw new InputError(`${folder} has no trials yet.`);
    if (!run.manifest.finished) console.error(printable(`warning: ${folder} is unfinished, and its report says so.`));
    runs.push({ run, name });
  }
  const { reports, written } =
    out === undefined
      ? { reports: runs.map(({ run }) => ({ run, tables: runTables(runFigures(run)) })), written: [WITHOUT_OUT] }
      : await writeReport(runs, out);
  for (const { run, tables } of reports) {
    if (runs.length > 1) console.log(`${printable(`Run ${run.folder}`)}\n`);
    for (const table of tables) if (table.isHeadline) console.log(renderTable(table));
    if (!hasTrials(run)) console.log(`${WITHOUT_TRIALS}\n`);
  }
  for (const line of written) console.log(printable(line));
}
