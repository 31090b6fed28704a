import type { SavedRun } from "../../harness/run/saved.ts";
import { sum } from "../../harness/util/collections.ts";
import { printable } from "../../harness/util/terminal.ts";
import type { Cell, Table } from "../table.ts";

export interface PageRun {
  run: SavedRun;
  name: string;
  tables: Table[];
  charts: { title: string; svg: string }[];
}

/** Gives the address of the trials behind a table's figure. */
export type LinkTo = (figure: Exclude<Cell, string>, table: Table) => string;

const escaped = (text: string): string => printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const paragraphs = (kind: string, texts: string[] = []): string =>
  texts.map((text) => `<p class="${kind}">${escaped(text)}</p>`).join("");

function cellHtml(cell: Cell, table: Table, linkTo: LinkTo): string {
  if (typeof cell === "string") return `<td>${escaped(cell)}</td>`;
  const [value = "", ...rest] = escaped(cell.text).split(" ");
  return `<td><a href="${linkTo(cell, table)}"><b>${value}</b> <small>${rest.join(" ")}</small></a></td>`;
}

function tableHtml(table: Table, id: string, linkTo: LinkTo): string {
  const rows = table.rows.map((row) => {
    const cells = row.map((cell, column) =>
      column === 0 && typeof cell === "string"
        ? `<th scope="row">${escaped(cell)}</th>`
        : cellHtml(cell, table, linkTo),
    );
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<h3 id="${id}">${escaped(table.title)}</h3>${paragraphs("warning", table.warnings)}
<div class="scroll" role="region" tabindex="0" aria-labelledby="${id}"><table class="figures">
<thead><tr>${table.columns.map((column) => `<th scope="col">${escaped(column)}</th>`).join("")}</tr></thead>
<tbody>${rows.join("\n")}</tbody></table></div>${paragraphs("note", table.notes)}`;
}

/** As an image, since a browser runs no script in one and lets it fetch nothing. */
function chartHtml({ title, svg }: PageRun["charts"][number], id: string): string {
  const source = `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
  return `<figure><figcaption id="${id}">${escaped(title)}</figcaption><img alt="Chart: ${escaped(title)}" src="${source}"></figure>`;
}

/** One run's tables and charts, which need no script. */
export function overviewHtml({ run, name, tables, charts }: PageRun, prefix: string, linkTo: LinkTo): string {
  const { id, seed, packageVersion, finished } = run.manifest;
  const trials = sum(run.results.map(({ rows }) => rows.length)).toLocaleString("en-US");
  const contents = (kind: string, items: { title: string }[]): string =>
    items.map(({ title }, index) => `<li><a href="#${prefix}-${kind}-${index}">${escaped(title)}</a></li>`).join("");
  return `<section><h2>${escaped(name)}</h2>
${paragraphs("note", [`Run ${id}, seed ${seed}, ${trials} trials, made by version ${packageVersion}.`])}
${paragraphs("warning", finished ? [] : ["This run is not finished: some planned trials have no row."])}
<nav aria-label="Contents of ${escaped(name)}"><ul class="contents">${contents("chart", charts)}${contents("table", tables)}</ul></nav>
<div class="charts">${charts.map((chart, index) => chartHtml(chart, `${prefix}-chart-${index}`)).join("\n")}</div>
${tables.map((table, index) => tableHtml(table, `${prefix}-table-${index}`, linkTo)).join("\n")}</section>`;
}
