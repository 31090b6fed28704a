import { stageTables } from "../../reports/tables/stages.ts";
import { renderTable } from "../../reports/terminal.ts";
import { completeRun, prepareRun } from "../bench.ts";
import { dryRunTable } from "../dry-run.ts";
import { checkExportFolder, exportCases } from "../export-cases.ts";
import { buildRequest, type Flags } from "../request.ts";
import { createProgress } from "./progress.ts";

interface BenchFlags extends Flags {
  dryRun?: boolean;
  exportCases?: string;
}

export async function bench({
  dryRun,
  exportCases: exportFolder,
  maxErrorRate,
  ...flags
}: BenchFlags): Promise<number> {
  const { update, notify, stop } = createProgress();
  try {
    const request = await buildRequest({ ...flags, "max-error-rate": maxErrorRate });
    if (exportFolder !== undefined) checkExportFolder(exportFolder);
    const run = await prepareRun(request, notify);
    if (dryRun) {
      console.log(renderTable(await dryRunTable(run)));
      return 0;
    }

    const { incomplete } = await completeRun(run, {
      progress: update,
      stageFinished(result) {
        stop();
        for (const table of stageTables(result, run.manifest)) console.log(renderTable(table));
      },
    });
    notify(`Run folder: ${run.folder}`);
    if (exportFolder !== undefined)
      notify(`Wrote ${await exportCases(run.folder, exportFolder)} skills to ${exportFolder}`);
    for (const reason of incomplete) notify(`Incomplete: ${reason}.`);
    return incomplete.length > 0 ? 3 : 0;
  } finally {
    stop();
  }
}
