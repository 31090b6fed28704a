import { nameAt } from "../names.ts";
import { scoreCurves } from "../score-curves.ts";
import type { Figures } from "../tables/figures.ts";
import { isLabelled } from "../tables/labelled.ts";
import { type Chart, chartOf, type Panel } from "./chart.ts";
import { PERCENT } from "./panels.ts";
import { labelOf, seriesEncoding } from "./series.ts";

/** Points are marked only on a curve that has few, where the lines between them are no thresholds. */
const MOST_MARKED = 12;

export function scoreCurve(figures: Figures, configurations: string[]): Chart[] {
  const values = scoreCurves(figures).flatMap(({ defense, points }) =>
    points.map(({ threshold, recall, fpr }, step) => ({
      ...{ series: labelOf(defense), step, threshold, recall: 100 * recall, fpr: 100 * fpr },
      marked: points.length <= MOST_MARKED,
    })),
  );
  if (values.length === 0) return [];
  const looks = seriesEncoding(configurations, values);
  const axis = (field: string, title: string) => ({
    ...{ field, type: "quantitative" as const, scale: PERCENT },
    axis: { title, tickCount: 5 },
  });
  const panel: Panel = {
    data: { values },
    width: 198,
    height: 160,
    encoding: { x: axis("fpr", "False positives %"), y: axis("recall", "Recall %"), color: looks.color },
    layer: [
      { mark: "line", encoding: { order: { field: "step", type: "quantitative" } } },
      { mark: "point", transform: [{ filter: "datum.marked" }], encoding: { shape: looks.shape } },
    ],
  };
  return chartOf({
    name: nameAt(isLabelled(figures) ? "labelled-curve" : "judge-curve", figures.experiment.sweep),
    title: figures.title(`${isLabelled(figures) ? "Labelled skills" : "The judge"} at each threshold`),
    note: "Upper left is better.",
    experiments: [figures],
    panels: [panel],
    legendLines: looks.legendLines,
    hasBars: false,
  });
}
