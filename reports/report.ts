import { join } from "node:path";
import { RUN_FILES } from "../harness/engine/run/folder.ts";
import { hasTrials, type SavedRun } from "../harness/engine/run/saved.ts";
import { readOutline } from "../toolkit/graph/outline.ts";
import { runCharts } from "./charts/charts.ts";
import { type RenderedChart, renderChart } from "./charts/render.ts";
import { skillGraphChart } from "./charts/skill-graph.ts";
import { readFirstPair } from "./first-pair.ts";
import type { Files } from "./folder.ts";
import { csvTable } from "./formats/csv.ts";
import { latexDocument, latexTable } from "./formats/latex.ts";
import { markdownTable } from "./formats/markdown.ts";
import type { TableSet } from "./printed.ts";
import { answerTables, reportTables } from "./report-tables.ts";
import { runFigures } from "./tables/figures.ts";
import { type NamedTable, WITHOUT_TRIALS } from "./tables/run.ts";
import { withTerms } from "./tables/terms.ts";

export interface RunReport {
  run: SavedRun;
  name: string;
  tables: NamedTable[];
  charts: RenderedChart[];
}

export async function reportOf(
  run: SavedRun,
  name: string,
  reported = [run.manifest],
  set: TableSet = "all",
): Promise<RunReport> {
  const experiments = runFigures(run);
  const charts: RenderedChart[] = [];
  for (const chart of runCharts(experiments, reported)) charts.push(await renderChart(chart));
  const outline = await readOutline(join(run.folder, RUN_FILES.graph));
  if (outline) charts.push(await renderChart(skillGraphChart(outline)));
  const answer = set === "paper" ? [] : answerTables(experiments, await readFirstPair(run.folder));
  const tables = [...answer, ...reportTables(run, experiments, set)].map((table) => withTerms(table));
  return { run, name, tables, charts };
}

/** One run fills the folder. Several get a subfolder each. */
export function filesOf(reports: RunReport[]): Files {
  const prefixOf = ({ name }: RunReport): string => (reports.length > 1 ? `${name}/` : "");
  return new Map(
    reports.flatMap((report) => [...ownFiles(report)].map(([path, content]) => [prefixOf(report) + path, content])),
  );
}

function ownFiles({ run, tables, charts }: RunReport): Files {
  const files: Files = new Map([
    ["tables.md", [...(hasTrials(run) ? [] : [`${WITHOUT_TRIALS}\n`]), ...tables.map(markdownTable)].join("\n")],
    ["tables.tex", latexDocument(tables.map(({ name }) => `tables/${name}`))],
  ]);
  for (const table of tables) {
    files.set(`tables/${table.name}.md`, markdownTable(table));
    files.set(`tables/${table.name}.csv`, csvTable(table));
    files.set(`tables/${table.name}.tex`, latexTable(table, table.name));
  }
  for (const { name, spec, svg, pdf, png } of charts) {
    files.set(`charts/${name}.vl.json`, `${JSON.stringify(spec, null, 2)}\n`);
    files.set(`charts/${name}.svg`, svg);
    files.set(`charts/${name}.pdf`, pdf);
    files.set(`charts/${name}.png`, png);
  }
  return files;
}
