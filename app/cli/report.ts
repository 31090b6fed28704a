import { basename, resolve } from "node:path";
import { InputError } from "../../core/util/errors.ts";
import { printable } from "../../core/util/terminal.ts";
import { readRun, type SavedRun } from "../../harness/engine/run/saved.ts";
import { writeFolder } from "../../reports/folder.ts";
import { slug, withDistinctNames } from "../../reports/names.ts";
import { renderPage } from "../../reports/page/page.ts";
import { filesOf, type RunReport, reportOf } from "../../reports/report.ts";
import { checkReportFolder } from "../output-paths.ts";

/** Writes the tables and charts of saved runs. Nothing is written unless every run can be read. */
export async function report(folders: string[], { out }: { out: string }): Promise<void> {
  checkReportFolder(out, folders);
  const named = withDistinctNames(
    folders.map((folder) => ({ folder, name: slug(basename(resolve(folder))) || "run" })),
  );
  const runs: { run: SavedRun; name: string }[] = [];
  for (const { folder, name } of named) {
    const run = await readRun(folder);
    if (run.results.length === 0) throw new InputError(`${folder} has no trials yet.`);
    if (!run.manifest.finished) console.error(printable(`warning: ${folder} is unfinished, and its report says so.`));
    runs.push({ run, name });
  }
  const manifests = runs.map(({ run }) => run.manifest);
  const reports: RunReport[] = [];
  for (const { run, name } of runs) reports.push(await reportOf(run, name, manifests));

  const files = filesOf(reports);
  files.set("index.html", await renderPage(reports));
  writeFolder(out, files);

  for (const { name, tables, charts } of reports)
    console.log(`${name}: ${tables.length} tables, ${charts.length} charts`);
  console.log(printable(`Wrote ${files.size} files to ${out}`));
}
