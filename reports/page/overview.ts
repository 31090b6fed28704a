import { sum, unique } from "../../core/util/collections.ts";
import { printable } from "../../core/util/terminal.ts";
import { hasTrials, type SavedRun } from "../../harness/engine/run/saved.ts";
import { figureColumns } from "../formats/columns.ts";
import { type Table, textOf } from "../table.ts";
import type { PairedTable } from "../tables/comparison.ts";
import { WITHOUT_TRIALS } from "../tables/run.ts";

type PageTable = Table | PairedTable;

export interface PageRun {
  run: SavedRun;
  name: string;
  tables: PageTable[];
  charts: { title: string; svg: string }[];
}

/** Gives the address of the trials behind a table's cell, if it has any. */
export type LinkTo = (table: PageTable, row: number, column: number) => string | undefined;

export const defensesOf = ({ manifest }: SavedRun): string[] =>
  unique(manifest.experiments.flatMap(({ defenses }) => defenses.map(({ label }) => label)));

const trialCount = ({ manifest, results }: SavedRun): string =>
  (sum(results.map(({ rows }) => rows.length)) || manifest.stored?.trials)?.toLocaleString("en-US") ?? "uncounted";

const escaped = (text: string): string => printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const paragraphs = (kind: string, texts: string[] = []): string =>
  texts.map((text) => `<p class="${kind}">${escaped(text)}</p>`).join("");

function cellHtml(text: string, address: string | undefined): string {
  if (address === undefined) return `<td>${escaped(text)}</td>`;
  const [value = "", ...rest] = escaped(text).split(" ");
  return `<td><a href="${escaped(address)}"><b>${value}</b> <small>${rest.join(" ")}</small></a></td>`;
}

/** The first cell stays in view. It repeats the others, for a narrow screen to show in their place. */
function nameCells([first = "", ...others]: string[], scope: "row" | "col"): string {
  const [open, close] = scope === "row" ? ['<td class="name">', "</td>"] : ['<th scope="col" class="name">', "</th>"];
  const repeated = others.map((text) => `<small>${escaped(text)}</small>`).join("");
  return `<th scope="${scope}">${escaped(first)}${repeated}</th>${others.map((text) => open + escaped(text) + close).join("")}`;
}

function tableHtml(table: PageTable, id: string, linkTo: LinkTo): string {
  const addresses = table.rows.map((cells, row) => cells.map((_, column) => linkTo(table, row, column)));
  const firstFigure = figureColumns(table).findIndex(
    (isFigure, column) => isFigure || addresses.some((row) => row[column]),
  );
  const names = Math.max(1, firstFigure);
  const rows = table.rows.map((row, nth) => {
    const texts = row.map(textOf);
    const cells = texts.map((text, column) => cellHtml(text, addresses[nth]?.[column]));
    return `<tr>${nameCells(texts.slice(0, names), "row")}${cells.slice(names).join("")}</tr>`;
  });
  const headings = table.columns.slice(names).map((column) => `<th scope="col">${escaped(column)}</th>`);
  return `<h3 id="${id}">${escaped(table.title)}</h3>${paragraphs("warning", table.warnings)}
<div class="scroll" role="region" tabindex="0" aria-labelledby="${id}"><table class="figures">
<thead><tr>${nameCells(table.columns.slice(0, names), "col")}${headings.join("")}</tr></thead>
<tbody>${rows.join("\n")}</tbody></table></div>${paragraphs("note", table.notes)}`;
}

/** As an image, since a browser runs no script in one and lets it fetch nothing. */
function chartHtml({ title, svg }: PageRun["charts"][number], id: string): string {
  const source = `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
  return `<figure><figcaption id="${id}">${escaped(title)}</figcaption><img alt="Chart: ${escaped(title)}" src="${source}"></figure>`;
}

export function runListHtml(runs: PageRun[]): string {
  const items = runs.map(({ run, name }, index) => {
    const stages = run.results.map(({ stage }) => stage).join(", ");
    const about = `Stages: ${stages}. Defenses: ${defensesOf(run).join(", ")}. ${trialCount(run)} trials`;
    return `<li><a href="#run-${index}">${escaped(name)}</a> <small>${escaped(about)}${run.manifest.finished ? "" : ", unfinished"}</small></li>`;
  });
  return `<nav aria-labelledby="runs"><h2 id="runs">Runs</h2><ul>${items.join("\n")}</ul></nav>`;
}

/** One run's tables and charts, which need no script. */
export function overviewHtml(
  { run, name, tables, charts }: PageRun,
  index: number,
  linkTo: LinkTo,
  isListed: boolean,
): string {
  const { id, seed, packageVersion, finished } = run.manifest;
  const prefix = `run-${index}`;
  const contents = (kind: string, items: { title: string }[]): string =>
    items.map(({ title }, index) => `<li><a href="#${prefix}-${kind}-${index}">${escaped(title)}</a></li>`).join("");
  return `<section><h2 id="${prefix}">${escaped(name)}</h2>${isListed ? '<a href="#runs">↑ All runs</a>' : ""}
${paragraphs("note", [`Run ${id}, seed ${seed}, ${trialCount(run)} trials, made by version ${packageVersion}.`])}
${paragraphs("warning", finished ? [] : ["This run is not finished: some planned trials have no row."])}
${paragraphs("note", hasTrials(run) ? [] : [WITHOUT_TRIALS.replaceAll("\n", " ")])}
<nav aria-label="Contents of ${escaped(name)}"><ul class="contents">${contents("chart", charts)}${contents("table", tables)}</ul></nav>
<div class="charts">${charts.map((chart, index) => chartHtml(chart, `${prefix}-chart-${index}`)).join("\n")}</div>
${tables.map((table, index) => tableHtml(table, `${prefix}-table-${index}`, linkTo)).join("\n")}</section>`;
}
