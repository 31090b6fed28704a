import { sum } from "../../../core/util/collections.ts";
import { type Estimate, estimate } from "./estimate.ts";

export interface Scored {
  score: number;
  groups: Record<string, string>;
}

/**
 * The area under the ROC curve: how often a positive scores above a negative, with a tie as half. It is the mean of the
 * trials' jackknife values, whose variance is DeLong's, so its interval is clustered like that of any other rate.
 */
export function auc(positives: Scored[], negatives: Scored[]): Estimate {
  if (positives.length === 0 || negatives.length === 0) return estimate([], 0);
  const won = (high: Scored, low: Scored): number => (high.score === low.score ? 0.5 : Number(high.score > low.score));
  const mean = (values: number[]): number => sum(values) / values.length;
  const ofPositives = positives.map((one) => mean(negatives.map((other) => won(one, other))));
  const ofNegatives = negatives.map((one) => mean(positives.map((other) => won(other, one))));
  const area = mean(ofPositives);
  const all = positives.length + negatives.length;
  const jackknifed = (side: Scored[], shares: number[]) =>
    side.map(({ groups }, nth) => ({
      total: area + (all / side.length) * ((shares[nth] ?? area) - area),
      count: 1,
      groups,
    }));
  return estimate([...jackknifed(positives, ofPositives), ...jackknifed(negatives, ofNegatives)], 0);
}
