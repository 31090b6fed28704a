import { groupBy } from "../core/util/collections.ts";
import { type Difference, pairedDifferences } from "../harness/engine/metrics/differences.ts";
import { isTwin } from "../harness/engine/metrics/measures.ts";
import { pairModels } from "../harness/engine/metrics/model-pairs.ts";
import { formatPairs, withoutNames } from "../harness/engine/run/row.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { inOrder } from "./tables/comparison.ts";
import { allTrials, type Figures } from "./tables/figures.ts";

/** The experiments of one stage that differ only in their models. The first is the baseline. */
export type ModelGroup = [Figures, ...Figures[]];

export const modelOf = ({ experiment }: Figures): string => experiment.sweep.model ?? "";

/** The point of any other sweep, as `name=value` pairs. */
export const otherSweep = ({ experiment }: Figures): string => withoutNames(formatPairs(experiment.sweep), ["model"]);

export function modelGroups(experiments: Figures[]): ModelGroup[] {
  const compared = experiments.filter(({ experiment }) => experiment.lineUp);
  return [...groupBy(compared, (figures) => `${figures.experiment.stage} ${otherSweep(figures)}`).values()];
}

/** One model less the first, case by case, under each configuration that calls them. A variant holds no swept option. */
export function modelDifferences(first: Figures, other: Figures): (Difference & { defense: string })[] {
  const { stage, defenses, sweep } = first.experiment;
  const rows = [first, other].flatMap(allTrials);
  return defenses.flatMap(({ label: defense }) => {
    const own = rows.filter((row) => row.defense === defense && !isTwin(row));
    return inOrder(pairedDifferences(pairModels(own, modelOf(first), modelOf(other)), STAGES[stage])).map(
      (difference) => ({ ...difference, defense, variant: withoutNames(difference.variant, Object.keys(sweep)) }),
    );
  });
}
