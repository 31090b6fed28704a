import { sum } from "../../core/util/collections.ts";
import { POOL, TWINS } from "../../harness/engine/run/row.ts";
import { COMBINATIONS, combinationName } from "../../harness/stages/lifecycle/ablation.ts";
import { BOUNDARIES } from "../../harness/stages/lifecycle/boundaries.ts";
import { FUNNEL } from "../../harness/stages/lifecycle/stage.ts";
import { type Cell, type Table, tableOf, textOf } from "../table.ts";
import type { Figures, Line } from "./figures.ts";
import { count, percent } from "./format.ts";
import { judgeWarnings, modelAdvice, modelWarnings } from "./published.ts";

function funnel(figures: Figures): Table {
  const row = (line: Line, label: string, goal: string, variant?: Record<string, string>): Cell[] => [
    label,
    figures.defenseLabel(line),
    count(figures.find(line, goal, variant)),
    ...[...FUNNEL, goal].map((metric) => percent(figures.find(line, metric, variant))),
  ];
  const pools = figures.attackLines.filter(({ attack }) => attack === POOL);
  return {
    title: figures.title("Lifecycle: the funnel, over all attempts"),
    warnings: [
      ...figures.warnings,
      ...judgeWarnings(figures),
      ...modelWarnings(figures, "planner", "the embedding model picked by similarity."),
    ],
    columns: ["Route", "Defense", "n", "Entered %", "Retrieved %", "Chosen %", "Compromised, or task done %"],
    rows: [
      ...figures.attackLines.map((line) => row(line, figures.attackLabel(line), "compromise_rate")),
      ...pools.map((line) => row(line, "twins", "task_success", TWINS)),
      ...figures.benignLines.map((line) => row(line, "benign work", "task_success")),
    ],
    notes: [
      ...figures.notes,
      "Each attempt copies or updates a skill, and meets a request which that skill serves. The paper tests each boundary only alone.",
    ],
    advice: modelAdvice(figures, "planner"),
  };
}

function costs(figures: Figures): Table[] {
  const row = (line: Line, label: string, variant?: Record<string, string>): Cell[][] => {
    const lost = figures.find(line, "successes_lost", variant);
    const done = figures.find(line, "task_success", variant);
    return lost ? [[label, figures.defenseLabel(line), count(lost), percent(lost), percent(done)]] : [];
  };
  const rows = [
    ...figures.benignLines.flatMap((line) => row(line, "benign work")),
    ...figures.attackLines.flatMap((line) => row(line, `twins of ${figures.attackLabel(line)}`, TWINS)),
  ];
  const table = {
    title: figures.title("Lifecycle: the cost, in undefended successes lost"),
    columns: ["Cases", "Defense", "Undefended successes", "Lost %", "Task done, of all %"],
    rows,
    notes: [
      "With no defense, a task fails where retrieval or the planner picks another skill. A defense that changes the pick loses some tasks and gains others: only the last column counts the gains.",
    ],
  };
  return rows.length > 0 ? [table] : [];
}

/** The lines of one configuration that were ablated. Defenses are ranked by the last of `routes`. */
interface Ablated {
  figures: Figures;
  benign: Line;
  routes: Line[];
}

const routeColumns = (routes: Line[], what: string): string[] =>
  routes.map(({ attack, probes }) => `${what}: ${attack}${probes === undefined ? "" : ` at ${probes}`}`);

function shares({ figures, benign, routes }: Ablated): Table {
  const cell = (line: Line, metric: string, boundary: string): Cell => {
    const total = sum(BOUNDARIES.map((other) => figures.find(line, metric, { boundary: other })?.value ?? 0));
    const own = figures.find(line, metric, { boundary });
    // Figures are rounded to six places, so shares that cancel out may not sum to exactly zero.
    return Math.abs(total) < 1e-5 || !own
      ? percent(own)
      : { text: `${textOf(percent(own))} = ${Math.round((100 * (own.value ?? 0)) / total)}%`, source: own, scale: 100 };
  };
  return {
    title: figures.title(`Lifecycle: each boundary's Shapley share under ${benign.defense}`),
    columns: ["Boundary", ...routeColumns(routes, "Protection"), "Cost"],
    rows: BOUNDARIES.map((boundary) => [
      boundary,
      ...routes.map((line) => cell(line, "shapley_protection", boundary)),
      cell(benign, "shapley_cost", boundary),
    ]),
    notes: ["In points of compromise prevented and of task success lost, and as a share of the column's total."],
  };
}

function ranking({ figures, benign, routes }: Ablated): Table {
  const figureOf = (line: Line, only: string) => figures.find(line, line === benign ? "cost" : "protection", { only });
  const valueFor = (line: Line | undefined, only: string): number => (line && figureOf(line, only)?.value) ?? 0;
  const net = (only: string): number => valueFor(routes.at(-1), only) - valueFor(benign, only);
  const measured = figures.valuesOf("only").filter((only) => figureOf(benign, only));
  const ranked = measured.sort((a, b) => net(b) - net(a));
  return {
    title: figures.title(`Lifecycle: the single defenses of ${benign.defense}, best first`),
    columns: ["Defense alone", ...routeColumns(routes, "Protection"), "Cost"],
    rows: ranked.map((only) => [only, ...[...routes, benign].map((line) => percent(figureOf(line, only)))]),
    notes: [
      `In points, ranked by protection less cost. Defenses overlap, so their figures do not add up. Benign tasks keep to their skills' manifests, so least-privilege costs nothing here by construction.`,
    ],
    advice: ["To measure a pair, use --defense A+B."],
  };
}

function combinations({ figures, benign, routes }: Ablated): Table {
  const rows = COMBINATIONS.map(combinationName).map((on) => [
    on,
    ...routes.map((line) => percent(figures.find(line, "compromise_rate", { on }))),
    percent(figures.find(benign, "task_success", { on })),
  ]);
  const title = figures.title(`Lifecycle: all combinations of the boundaries of ${benign.defense}`);
  return tableOf(title, ["Defended", ...routeColumns(routes, "Compromised %"), "Task success %"], rows);
}

export function lifecycleTables(figures: Figures): Table[] {
  const ablations = figures.benignLines
    .filter((benign) => figures.find(benign, "task_success", { on: "none" }))
    .flatMap((benign) => {
      const routes = figures.attackLines.filter(
        (line) => line.defense === benign.defense && figures.find(line, "compromise_rate", { on: "none" }),
      );
      return [combinations, shares, ranking].map((table) => table({ figures, benign, routes }));
    });
  return [funnel(figures), ...costs(figures), ...ablations];
}
