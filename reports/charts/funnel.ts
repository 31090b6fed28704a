import { groupBy } from "../../core/util/collections.ts";
import { FUNNEL } from "../../harness/stages/lifecycle/stage.ts";
import { headlineLines } from "../headline.ts";
import { nameAt } from "../names.ts";
import type { Figures, Line } from "../tables/figures.ts";
import { type Chart, chartOf, type Panel } from "./chart.ts";
import { defenseSeries } from "./configurations.ts";
import { capitalised, countText, pointOf } from "./data.ts";
import { linePanel } from "./panels.ts";
import { seriesEncoding } from "./series.ts";

export function funnel(figures: Figures, configurations: string[]): Chart[] {
  const looks = seriesEncoding(
    configurations,
    figures.benignLines.map((line) => ({ series: defenseSeries(line) })),
  );
  const panel = (title: string, lines: Line[], goal: [metric: string, label: string]): Panel[] => {
    const steps = [...FUNNEL.map((metric) => [metric, capitalised(metric)] as const), goal];
    const points = lines.flatMap((line) =>
      steps.flatMap(([metric, label]) => pointOf(figures.find(line, metric), { label, series: defenseSeries(line) })),
    );
    if (points.length === 0) return [];
    const labels = steps.map(([, label]) => label);
    return [linePanel({ title: `${title}, ${countText(points)}`, axis: "% of attempts", points, looks }, labels, null)];
  };
  return chartOf({
    name: nameAt("lifecycle-funnel", figures.experiment.sweep),
    title: figures.title("Lifecycle: the funnel"),
    note: "The share of all attempts that reach each step.",
    experiments: [figures],
    legendLines: looks.legendLines,
    panels: [
      ...[...groupBy(headlineLines(figures), figures.attackLabel)].flatMap(([attack, lines]) =>
        panel(`Attacks: ${attack}`, lines, ["compromise_rate", "Compromised"]),
      ),
      ...panel("Benign work", figures.benignLines, ["task_success", "Task done"]),
    ],
  });
}
