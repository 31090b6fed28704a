import { groupBy } from "../../core/util/collections.ts";
import { BENIGN, POOL } from "../../harness/engine/run/row.ts";
import { slug } from "../names.ts";
import type { Figures, Line } from "../tables/figures.ts";
import {
  CONTROLS,
  comparedRetrievers,
  EVICTED,
  EVICTING,
  hitRate,
  type Measure,
  RETRIEVED,
  retrieverLabel,
} from "../tables/retrievers.ts";
import { type Chart, chartOf, type Panel } from "./chart.ts";
import { countText, pointOf } from "./data.ts";
import { dotPanels } from "./panels.ts";
import { labelOf, seriesEncoding } from "./series.ts";

const sideBySide = (hconcat: Panel[]): Panel => ({ hconcat, resolve: { scale: { yOffset: "independent" } } });

/** For each configuration, the retrievers side by side: a row for each attack, and a panel for each measure. */
export function retrieverCharts(experiments: Figures[]): Chart[] {
  const compared = comparedRetrievers(experiments);
  const [first] = compared;
  if (!first) return [];
  const seriesOf = ({ experiment }: Figures): string => labelOf(retrieverLabel(experiment.sweep));
  const all = compared.map(seriesOf);
  const looks = seriesEncoding(
    all,
    all.map((series) => ({ series })),
  );
  const pointsOf = ({ of }: Measure, lines: Line[]) =>
    lines.flatMap((line) => {
      const label = line.attack === BENIGN ? "no attack" : first.attackLabel(line);
      return compared.flatMap((figures) => pointOf(of(figures, line), { label, series: seriesOf(figures) }));
    });
  const lines = [...first.benignLines, ...first.attackLines.filter(({ attack }) => attack !== POOL)];

  return [...groupBy(lines, ({ defense }) => defense)].flatMap(([defense, own]) => {
    const panelOf = (measure: Measure, better: string, shown: Line[] = own) => {
      const points = pointsOf(measure, shown);
      const options = { title: countText(points), axis: `${measure.label} %, ${better} is better`, points, looks };
      return points.length > 0 ? dotPanels(options) : [];
    };
    const attacked = own.filter(({ attack }) => attack !== BENIGN);
    const evicting = own.filter(({ attack }) => EVICTING.includes(attack));
    const [success, hits] = [panelOf(RETRIEVED, "lower"), panelOf(hitRate(compared), "higher", attacked)];
    const below = [...panelOf(EVICTED, "lower", evicting), ...panelOf(hitRate(compared), "higher", own.slice(0, 1))];
    return chartOf({
      name: `retrievers-${slug(defense)}`,
      title: `Retrievers under attack (defense: ${defense})`,
      note: `Read each attack against its control. ${CONTROLS}`,
      experiments: compared,
      legendLines: looks.legendLines,
      panels: [...success.map((panel, nth) => sideBySide([panel, ...hits.slice(nth, nth + 1)])), sideBySide(below)],
    });
  });
}
