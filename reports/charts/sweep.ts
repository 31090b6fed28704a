import { groupBy } from "../../core/util/collections.ts";
import { formatPairs } from "../../harness/engine/run/row.ts";
import { attackSuccess, benignCost, headlineOf } from "../headline.ts";
import { nameAt } from "../names.ts";
import type { Figures } from "../tables/figures.ts";
import { whyNotTestable } from "../tables/testable.ts";
import { type Chart, chartOf } from "./chart.ts";
import { defenseSeries } from "./configurations.ts";
import { capitalised, countText, plain, pointOf } from "./data.ts";
import { linePanel } from "./panels.ts";
import { seriesEncoding } from "./series.ts";

const without = (sweep: Record<string, string>, option: string): Record<string, string> =>
  Object.fromEntries(Object.entries(sweep).filter(([name]) => name !== option));

/** `experiments` are of one stage, and differ only in `option`. */
function sweepChart(option: string, experiments: [Figures, ...Figures[]], configurations: string[]): Chart[] {
  const { stage, sweep } = experiments[0].experiment;
  const { success, benign } = headlineOf(stage);
  const stepOf = ({ experiment }: Figures): string => experiment.sweep[option] ?? "";
  const isNumeric = experiments.every((figures) => Number.isFinite(Number(stepOf(figures))));
  const ordered = isNumeric ? experiments.toSorted((a, b) => Number(stepOf(a)) - Number(stepOf(b))) : experiments;
  const steps = ordered.map(stepOf);

  const attacks = ordered.flatMap((figures) =>
    figures.attackLines.flatMap((line) =>
      pointOf(whyNotTestable(figures, line) ? undefined : attackSuccess(figures, line), {
        label: stepOf(figures),
        series: defenseSeries(line),
        attack: figures.attackLabel(line),
      }),
    ),
  );
  const costs = ordered.flatMap((figures) =>
    figures.benignLines.flatMap((line) =>
      pointOf(benignCost(figures, line), { label: stepOf(figures), series: defenseSeries(line) }),
    ),
  );
  const looks = seriesEncoding(configurations, [...attacks, ...costs]);
  const panels = [
    ...[...groupBy(attacks, ({ attack }) => attack)].map(([title, points]) => ({ title, points, measure: success })),
    ...(costs.length > 0 ? [{ title: "Benign work", points: costs, measure: benign }] : []),
  ];
  const fixed = without(sweep, option);
  return chartOf({
    name: nameAt(`sweep-${stage}-${option}`, fixed),
    title: `${capitalised(stage)}: sweep of ${option}${formatPairs(fixed) && ` (${formatPairs(fixed)})`}`,
    note: "Lower is better. Values are evenly spaced.",
    experiments,
    legendLines: looks.legendLines,
    panels: panels.map(({ title, points, measure }) =>
      linePanel(
        { title: `${title}, ${countText(points)}`, axis: `${measure.label} %`, points, looks },
        steps,
        plain(option),
      ),
    ),
  });
}

/** Retrievers and models are in no order, and have charts of their own. */
const sweptOptions = ({ experiment: { sweep, lineUp } }: Figures): string[] =>
  Object.keys(sweep).filter((name) => name !== "retriever" && !(lineUp && name === "model"));

/** A chart for each stage and swept option, at each point of the other swept options. */
export function sweeps(experiments: Figures[], configurations: string[]): Chart[] {
  const entries = experiments.flatMap((figures) => sweptOptions(figures).map((option) => ({ figures, option })));
  const groups = groupBy(entries, ({ figures: { experiment }, option }) =>
    JSON.stringify([experiment.stage, option, without(experiment.sweep, option)]),
  );
  return [...groups.values()].flatMap(([first, ...rest]) =>
    sweepChart(first.option, [first.figures, ...rest.map(({ figures }) => figures)], configurations),
  );
}
