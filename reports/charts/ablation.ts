import { COMBINATIONS, combinationName } from "../../harness/stages/lifecycle/ablation.ts";
import { BOUNDARIES } from "../../harness/stages/lifecycle/boundaries.ts";
import { headlineLines } from "../headline.ts";
import { nameAt } from "../names.ts";
import type { Figures, Line } from "../tables/figures.ts";
import { type Chart, chartOf, type Panel } from "./chart.ts";
import { lineLabel } from "./configurations.ts";
import { countText, type Point, pointOf } from "./data.ts";
import { dotPanels, PERCENT } from "./panels.ts";
import { seriesEncoding } from "./series.ts";

const ROW_HEIGHT = 7;

/** A matrix of the defended boundaries, with each combination's two rates beside it. */
function combinationsPanel(attacks: (Point & { on: string })[], tasks: (Point & { on: string })[]): Panel {
  const order = attacks.toSorted((a, b) => b.value - a.value).map(({ on }) => on);
  const y = { field: "on", type: "nominal" as const, scale: { domain: order } };
  const height = ROW_HEIGHT * order.length;
  const matrix: Panel = {
    data: {
      values: order.flatMap((on) =>
        BOUNDARIES.map((boundary) => ({ on, boundary, defended: on.split("+").includes(boundary) })),
      ),
    },
    width: 50,
    height,
    mark: "point",
    encoding: {
      x: {
        field: "boundary",
        type: "nominal",
        scale: { domain: [...BOUNDARIES] },
        axis: { title: null, domain: false, ticks: false },
      },
      y: { ...y, axis: null },
      fill: { condition: { test: "datum.defended", value: "#000" }, value: "#e0e0e0" },
    },
  };
  const rates = (values: Point[], title: string): Panel => {
    const x = { type: "quantitative" as const, scale: PERCENT, axis: { title, values: [0, 50, 100] } };
    return {
      data: { values },
      width: 78,
      height,
      encoding: { y: { ...y, axis: { title: null, labels: false, ticks: false, grid: true } } },
      layer: [
        { mark: "rule", encoding: { x: { ...x, field: "low" }, x2: { field: "high" } } },
        { mark: { type: "point", color: "#000", size: 14 }, encoding: { x: { ...x, field: "value" } } },
      ],
    };
  };
  return { hconcat: [matrix, rates(attacks, "Compromised %"), rates(tasks, "Tasks done %")] };
}

function chartsOf(figures: Figures, line: Line, benign: Line): Chart[] {
  const combinations = (of: Line, metric: string) =>
    COMBINATIONS.map(combinationName).flatMap((on) => pointOf(figures.find(of, metric, { on }), { on }));
  const [attacks, tasks] = [combinations(line, "compromise_rate"), combinations(benign, "task_success")];
  if (attacks.length === 0) return [];

  const shapley = (of: Line, metric: string, series: string) =>
    BOUNDARIES.flatMap((boundary) => pointOf(figures.find(of, metric, { boundary }), { label: boundary, series }));
  const [prevented, lost] = ["Compromise prevented", "Task success lost"];
  const points = [...shapley(line, "shapley_protection", prevented), ...shapley(benign, "shapley_cost", lost)];
  // In grey, since a colour stands for a defense.
  const looks = seriesEncoding([lost, prevented], points, ["#999999", "#333333"]);

  const label = lineLabel(line);
  const counts = `Attacks: ${countText(attacks)}.${tasks.length > 0 ? ` Tasks: ${countText(tasks)}.` : ""}`;
  return [
    ...chartOf({
      name: nameAt(`ablation-combinations-${label}`, figures.experiment.sweep),
      title: figures.title(`Ablation of ${label}: all ${COMBINATIONS.length} combinations`),
      note: `A black dot is a defended boundary. ${counts}`,
      experiments: [figures],
      panels: [combinationsPanel(attacks, tasks)],
      legendLines: 0,
    }),
    ...chartOf({
      name: nameAt(`ablation-shapley-${label}`, figures.experiment.sweep),
      title: figures.title(`Ablation of ${label}: Shapley shares`),
      note: `The shares of the boundaries add up to the whole effect. ${counts}`,
      experiments: [figures],
      panels: dotPanels({ axis: "Percentage points", points, looks }, { zero: true }),
      legendLines: looks.legendLines,
    }),
  ];
}

export const ablations = (figures: Figures): Chart[] =>
  headlineLines(figures).flatMap((line) =>
    figures.benignLines
      .filter(({ defense }) => defense === line.defense)
      .flatMap((benign) => chartsOf(figures, line, benign)),
  );
