import { groupBy } from "../core/util/collections.ts";
import { type Difference, pairedDifferences } from "../harness/engine/metrics/differences.ts";
import { isTwin } from "../harness/engine/metrics/measures.ts";
import { ATTACK_SUCCESS, SIGNED } from "../harness/engine/metrics/metric.ts";
import { pairModels } from "../harness/engine/metrics/model-pairs.ts";
import { formatPairs, type TrialRow, withoutNames } from "../harness/engine/run/row.ts";
import { liftRows } from "../harness/stages/planner/lift.ts";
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

/** Models differ in how often they pick the control too, so their attack success alone does not compare the tricks. */
function liftDifferences(rows: TrialRow[], before: string, after: string): Difference[] {
  const lifts = liftRows(rows);
  const metrics = Object.fromEntries(
    Object.entries(STAGES.planner.metrics).map(([id, metric]) => [id, { ...metric, ...ATTACK_SUCCESS }]),
  );
  // Only one of the two may give probabilities.
  return pairedDifferences(pairModels(lifts, before, after), { metrics }, SIGNED).filter(({ change }) => change.n > 0);
}

/** One model less the first, case by case, under each configuration that calls them. A variant holds no swept option. */
export function modelDifferences(first: Figures, other: Figures): (Difference & { defense: string })[] {
  const { stage, defenses, sweep } = first.experiment;
  const rows = [first, other].flatMap(allTrials);
  return defenses.flatMap(({ label: defense }) => {
    const own = rows.filter((row) => row.defense === defense && !isTwin(row));
    const models = [modelOf(first), modelOf(other)] as const;
    const rates = pairedDifferences(pairModels(own, ...models), STAGES[stage]);
    return inOrder([...rates, ...liftDifferences(own, ...models)]).map((difference) => ({
      ...difference,
      defense,
      variant: withoutNames(difference.variant, Object.keys(sweep)),
    }));
  });
}
