import { finder, required } from "../../core/util/collections.ts";
import { createMemo } from "../../core/util/memo.ts";
import { readRunOrSummary } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { runCharts } from "../../reports/charts/charts.ts";
import { renderChart } from "../../reports/charts/render.ts";
import { markdownTable } from "../../reports/formats/markdown.ts";
import type { Table } from "../../reports/table.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { runTables } from "../../reports/tables/run.ts";
import { withTerms } from "../../reports/tables/terms.ts";
import { type FiguresOf, OVERVIEWS } from "./overviews.ts";
import { README_TABLES } from "./readme.ts";
import { folderOf, isStored, REFERENCE_NAMES } from "./runs.ts";

export const DOCUMENTS = ["README.md", "docs/results.md", "docs/labelled.md"];
/** The charts of docs/results.md. */
export const RESULTS_CHARTS = [
  { path: "results/reference/attack-success.svg", run: "default", name: "attack-success" },
  { path: "results/reference/retrievers.svg", run: "retrievers", name: "retrievers-none" },
];

/** `<!-- figures: RUN/TABLE -->` or `<!-- figures: OVERVIEW -->`, up to its closing mark. */
const BLOCK = /(<!-- figures: (\S+) -->\n).*?(<!-- \/figures -->)/gs;

/** Has room for the figures and the tables of every run. */
const loaded = createMemo(2 * REFERENCE_NAMES.length);

const experimentsOf: FiguresOf = (name) =>
  loaded(name, async () => runFigures(await readRunOrSummary(folderOf(name), STAGES)));

/** Undefined for a table whose run is not stored yet. Its block stays empty. */
async function tableNamed(id: string): Promise<Table | undefined> {
  const [run = "", name] = id.split("/");
  if (name === undefined) return required(README_TABLES[run] ?? OVERVIEWS[run], `overview ${id}`)(experimentsOf);
  if (REFERENCE_NAMES.includes(run) && !isStored(run)) return undefined;
  const tables = await loaded(`tables of ${run}`, async () =>
    runTables(await experimentsOf(run)).map((table) => withTerms(table)),
  );
  return finder(tables, (table) => table.name)(name);
}

async function markdownOf(id: string): Promise<string> {
  const table = await tableNamed(id);
  return table ? markdownTable(table).replace(/^#+ (.*)/, "**$1**") : "";
}

/** The document with every block of figures worked out again from the reference runs. */
export async function withFigures(document: string): Promise<string> {
  const ids = [...document.matchAll(BLOCK)].map(([, , id = ""]) => id);
  const tables = new Map(await Promise.all(ids.map(async (id) => [id, await markdownOf(id)] as const)));
  return document.replace(BLOCK, (_, open: string, id: string, close: string) => `${open}${tables.get(id)}${close}`);
}

export async function resultsChart({ run, name }: { run: string; name: string }): Promise<string> {
  const experiments = await experimentsOf(run);
  const charts = runCharts(experiments, [required(experiments[0], `run ${run}`).manifest]);
  const chart = charts.find((one) => one.name === name);
  return (await renderChart(required(chart, `chart ${name}`))).svg;
}
