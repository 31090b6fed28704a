import { groupBy, sum } from "../../../core/util/collections.ts";
import { compareText } from "../../../core/util/hash.ts";
import { BENIGN, type TrialRow } from "../run/row.ts";
import type { Side } from "./differences.ts";
import { type Estimate, estimate } from "./estimate.ts";
import { type Measure, measureKey, measuresOf, scoreOf } from "./measures.ts";
import type { HasMetrics } from "./metric.ts";
import { pairKey } from "./pairs.ts";
import type { Observation } from "./variance.ts";

/** One side of a sum over the same cases: a configuration's rows, added or taken away. */
type Term = { sign: 1 | -1; rows: TrialRow[] };

export const plus = ({ rows }: Side): Term => ({ sign: 1, rows });
export const minus = ({ rows }: Side): Term => ({ sign: -1, rows });

/** Higher is worse: a rate of work done is given as work lost. */
export interface Loss {
  measure: Measure;
  figure: Estimate;
}

/**
 * The benign work that is blocked or lost, summed case by case over the cases that all terms have. A case is errored if
 * any of its trials is.
 */
export function netLoss(stage: HasMetrics, terms: [Term, ...Term[]]): Loss[] {
  const byCase = terms.map(({ sign, rows }) => ({
    sign,
    rows: new Map(rows.filter(({ attack }) => attack === BENIGN).map((row) => [pairKey(row), row])),
  }));
  const entries = [...(byCase[0]?.rows ?? [])]
    .filter(([key]) => byCase.every(({ rows }) => rows.has(key)))
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([key, row]) => measuresOf(row, stage).map((measure) => ({ key, row, measure })));

  return [...groupBy(entries, ({ measure }) => measureKey(measure)).values()].map((group) => {
    const { measure } = group[0];
    const direction = measure.kind === "work-done" ? -1 : 1;
    const scored = group.flatMap(({ key, row }): Observation[] => {
      const scores = byCase.flatMap(({ sign, rows }) => {
        const score = scoreOf(rows.get(key) as TrialRow, measure.metric);
        return score ? [{ sign, ...score }] : [];
      });
      if (scores.length < terms.length) return [];
      const count = scores.some((score) => score.count === 0) ? 0 : (scores[0]?.count ?? 0);
      const share = count && sum(scores.map((score) => (direction * score.sign * score.total) / score.count));
      return [{ total: share * count, count, groups: row.groups }];
    });
    // With four terms, one case can move by two.
    const most = scored.some(({ total, count }) => Math.abs(total) > count) ? 2 : 1;
    return { measure, figure: estimate(scored, group.length - scored.length, [-most, most]) };
  });
}
