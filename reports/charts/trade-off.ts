import { chunks, groupBy } from "../../core/util/collections.ts";
import { attackSuccess, benignCost, headlineLines, headlineOf } from "../headline.ts";
import type { Figures, Line } from "../tables/figures.ts";
import { type Chart, chartOf, type Panel, panelTitle } from "./chart.ts";
import { defenseSeries, lineLabel, stageTitle } from "./configurations.ts";
import { pointOf } from "./data.ts";
import { PERCENT } from "./panels.ts";
import { type SeriesEncoding, seriesEncoding } from "./series.ts";

const pointsOf = (figures: Figures, lines: Line[]) =>
  lines.flatMap((line) =>
    pointOf(benignCost(figures, line), {}).flatMap((cost) =>
      pointOf(attackSuccess(figures, line), {
        series: defenseSeries(line),
        cost: cost.value,
        costLow: cost.low,
        costHigh: cost.high,
        costN: cost.n,
      }),
    ),
  );

function panelOf(figures: Figures, title: string, values: object[], looks: SeriesEncoding, side: number): Panel {
  const { success, benign } = headlineOf(figures.experiment.stage);
  const x = { type: "quantitative" as const, axis: { title: `${benign.label} %`, tickCount: 4 } };
  const y = { type: "quantitative" as const, scale: PERCENT, axis: { title: `${success.label} %`, tickCount: 5 } };
  const at = { x: { ...x, field: "cost" }, y: { ...y, field: "value" } };
  return {
    title: panelTitle(title, Math.floor(side / 4.5)),
    data: { values },
    width: side,
    height: Math.min(side, 120) - 10,
    encoding: { color: looks.color },
    layer: [
      { mark: "rule", encoding: { x: { ...x, field: "costLow" }, x2: { field: "costHigh" }, y: at.y } },
      { mark: "rule", encoding: { x: at.x, y: { ...y, field: "low" }, y2: { field: "high" } } },
      // Hollow, since configurations often coincide.
      { mark: { type: "point", filled: false, size: 30, strokeWidth: 1 }, encoding: { ...at, shape: looks.shape } },
    ],
  };
}

export function tradeOff(experiments: Figures[], configurations: string[]): Chart[] {
  const stages = experiments
    .flatMap((figures) =>
      [...groupBy(headlineLines(figures), (line) => lineLabel(line, stageTitle(figures)))].map(([title, lines]) => ({
        figures,
        title,
        points: pointsOf(figures, lines),
      })),
    )
    .filter(({ points }) => points.length > 0);
  const all = stages.flatMap(({ points }) => points);
  const looks = seriesEncoding(configurations, all);
  const panels = stages.map(({ figures, title, points }) =>
    panelOf(figures, title, points, looks, stages.length > 1 ? 80 : 198),
  );
  return chartOf({
    name: "security-vs-cost",
    title: "Attack success against benign cost",
    note: "Lower left is better. Each panel has its own scale of cost.",
    experiments,
    legendLines: looks.legendLines,
    panels: chunks(panels, 2).map((hconcat) => ({ hconcat })),
  });
}
