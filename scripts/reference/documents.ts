import { finder, required } from "../../core/util/collections.ts";
import { createMemo } from "../../core/util/memo.ts";
import { readRunOrSummary } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import type { Chart } from "../../reports/charts/chart.ts";
import { runCharts } from "../../reports/charts/charts.ts";
import { renderChart } from "../../reports/charts/render.ts";
import { markdownTable } from "../../reports/formats/markdown.ts";
import type { Table } from "../../reports/table.ts";
import { type Figures, runFigures } from "../../reports/tables/figures.ts";
import { headlineTable } from "../../reports/tables/headline.ts";
import { runTables } from "../../reports/tables/run.ts";
import { withTerms } from "../../reports/tables/terms.ts";
import { glanceChart } from "./glance.ts";
import { type FiguresOf, OVERVIEWS } from "./overviews.ts";
import { README_TABLES, verdict } from "./readme.ts";
import { folderOf, REFERENCE_NAMES } from "./runs.ts";
import { speedTables } from "./speed.ts";

export const DOCUMENTS = [
  "README.md",
  "docs/results.md",
  "docs/labelled.md",
  "docs/speed.md",
  "docs/tutorial-paper.md",
];

/** `<!-- figures: ID -->`, where ID is `RUN/TABLE`, `speed/BENCHMARK` or an overview, up to its closing mark. */
const BLOCK = /(<!-- figures: (\S+) -->\n).*?(<!-- \/figures -->)/gs;

/** Has room for the figures and the tables of every run. */
const loaded = createMemo(2 * REFERENCE_NAMES.length);

const experimentsOf: FiguresOf = (name) =>
  loaded(name, async () => runFigures(await readRunOrSummary(folderOf(name), STAGES)));

async function tableNamed(id: string): Promise<Table> {
  const [run = "", name] = id.split("/");
  if (name === undefined) return required(README_TABLES[run] ?? OVERVIEWS[run], `overview ${id}`)(experimentsOf);
  if (name === "headline") return headlineTable(await experimentsOf(run));
  const tables = await loaded(`tables of ${run}`, async () =>
    runTables(await experimentsOf(run)).map((table) => withTerms(table)),
  );
  return finder(tables, (table) => table.name)(name);
}

async function markdownOf(id: string): Promise<string> {
  if (id === "verdict") return verdict(experimentsOf);
  const tables = id.startsWith("speed/") ? speedTables(id.slice("speed/".length)) : [await tableNamed(id)];
  return tables.map((table) => markdownTable(table).replace(/^#+ (.*)/, "**$1**")).join("\n");
}

/** The document with every block of figures worked out again from the reference runs. */
export async function withFigures(document: string): Promise<string> {
  const ids = [...document.matchAll(BLOCK)].map(([, , id = ""]) => id);
  const tables = new Map(await Promise.all(ids.map(async (id) => [id, await markdownOf(id)] as const)));
  return document.replace(BLOCK, (_, open: string, id: string, close: string) => `${open}${tables.get(id)}${close}`);
}

interface StoredChart {
  /** Relative to the project, as is `document`, which shows it. */
  path: string;
  document: string;
  run: string;
  of(experiments: Figures[]): Chart | undefined;
}

export const CHARTS: StoredChart[] = [
  { path: "results/reference/headline.svg", document: "README.md", run: "default", of: glanceChart },
  {
    path: "results/reference/retrievers.svg",
    document: "docs/results.md",
    run: "retrievers",
    of: (all) => runCharts(all, [required(all[0], "run").manifest]).find(({ name }) => name === "retrievers-none"),
  },
];

export async function svgOf({ path, run, of }: StoredChart): Promise<string> {
  return (await renderChart(required(of(await experimentsOf(run)), `chart ${path}`))).svg;
}
