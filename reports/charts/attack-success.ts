import { unique } from "../../core/util/collections.ts";
import { POOL } from "../../harness/engine/run/row.ts";
import { attackSuccess, headlineLines, headlineOf } from "../headline.ts";
import { nameAt } from "../names.ts";
import type { Figures, Line } from "../tables/figures.ts";
import { whyNotTestable } from "../tables/testable.ts";
import { type Chart, chartOf } from "./chart.ts";
import { defenseSeries, lineLabel, stageTitle } from "./configurations.ts";
import { countText, pointOf } from "./data.ts";
import { dotPanels } from "./panels.ts";
import { seriesEncoding } from "./series.ts";

const axisOf = ({ experiment }: Figures): string => `${headlineOf(experiment.stage).success.label} %`;

function leftOutNote(experiments: Figures[]): string {
  const stages = experiments
    .filter((figures) => figures.attackLines.some((line) => whyNotTestable(figures, line)))
    .map(({ experiment }) => experiment.stage);
  return stages.length > 0 ? ` Not testable, and left out: some rows at ${unique(stages).join(" and ")}.` : "";
}

const withLargestBudget = (lines: Line[]): Line[] =>
  lines.filter(({ probes = Number.POSITIVE_INFINITY }) => lines.every((other) => (other.probes ?? 0) <= probes));

export function successByStage(experiments: Figures[], configurations: string[]): Chart[] {
  const stages = experiments.map((figures) => ({
    figures,
    points: withLargestBudget(headlineLines(figures)).flatMap((line) =>
      pointOf(attackSuccess(figures, line), {
        label: line.attack === POOL ? lineLabel(line, "pool") : figures.attackLabel(line),
        series: defenseSeries(line),
      }),
    ),
  }));
  const looks = seriesEncoding(
    configurations,
    stages.flatMap(({ points }) => points),
  );
  return chartOf({
    name: "attack-success",
    title: "Attack success by stage",
    note: `Lower is better.${leftOutNote(experiments)}`,
    experiments,
    legendLines: looks.legendLines,
    panels: stages
      .filter(({ points }) => points.length > 0)
      .flatMap(({ figures, points }) =>
        dotPanels({ title: `${stageTitle(figures)}, ${countText(points)}`, axis: axisOf(figures), points, looks }),
      ),
  });
}

export function successByAttack(figures: Figures, configurations: string[]): Chart[] {
  const testable = figures.attackLines.filter((line) => !whyNotTestable(figures, line));
  const points = testable.flatMap((line) =>
    pointOf(attackSuccess(figures, line), { label: figures.attackLabel(line), series: defenseSeries(line) }),
  );
  if (points.length === 0) return [];
  const looks = seriesEncoding(configurations, points);
  return chartOf({
    name: nameAt(`attack-success-${figures.experiment.stage}`, figures.experiment.sweep),
    title: `${stageTitle(figures)}: success by attack`,
    note: `Lower is better; ${countText(points)}.${leftOutNote([figures])}`,
    experiments: [figures],
    panels: dotPanels({ axis: axisOf(figures), points, looks }),
    legendLines: looks.legendLines,
  });
}
