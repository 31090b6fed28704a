import { parsePairs } from "../../harness/engine/run/row.ts";
import { type ModelGroup, modelDifferences, modelOf, otherSweep } from "../model-differences.ts";
import { nameAt } from "../names.ts";
import { casesLabel } from "../tables/comparison.ts";
import { whyNotTestable } from "../tables/testable.ts";
import { type Chart, chartOf } from "./chart.ts";
import { defenseSeries } from "./configurations.ts";
import { capitalised, countText, pointOf } from "./data.ts";
import { dotPanels } from "./panels.ts";
import { seriesEncoding } from "./series.ts";

/** A panel for each model after the first, with its paired differences from the first. */
export function modelChart(group: ModelGroup, configurations: string[]): Chart[] {
  const [first, ...others] = group;
  const compared = others.map((other) => ({
    model: modelOf(other),
    points: modelDifferences(first, other)
      .filter((row) => row.kind !== "attack-success" || ![first, other].some((one) => whyNotTestable(one, row)))
      .flatMap((row) =>
        pointOf(row.change, { label: `${casesLabel(row)}: ${row.metric}`, series: defenseSeries(row) }),
      ),
  }));
  const looks = seriesEncoding(
    configurations,
    compared.flatMap(({ points }) => points),
  );
  const sweep = otherSweep(first);
  return chartOf({
    name: nameAt(`models-${first.experiment.stage}`, parsePairs(sweep)),
    title: `${capitalised(first.experiment.stage)}: models against ${modelOf(first)}${sweep && ` (${sweep})`}`,
    note: "Paired differences on the same cases.",
    experiments: group,
    legendLines: looks.legendLines,
    panels: compared
      .filter(({ points }) => points.length > 0)
      .flatMap(({ model, points }) =>
        dotPanels(
          { title: `${model}, ${countText(points)}`, axis: "Change, points", points, looks },
          { domain: [-100, 100] },
        ),
      ),
  });
}
