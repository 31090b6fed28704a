import { byContent } from "../../../core/util/memo.ts";
import type { TrialRow } from "../run/row.ts";

/** The least and the most that one trial can score. */
export type Scale = [least: number, most: number];

/** How to say a metric, and one trial's score in it, in plain words. */
export interface MetricWords {
  name: string;
  /** For a score above, at and below zero. */
  positive: string;
  zero: string;
  negative?: string;
  /** For a rate over things inside a trial: those things, which its n counts. */
  counts?: string;
  /** For an amount: what follows the number. */
  unit?: string;
}

export interface Metric extends MetricWords {
  /** The gate and the comparison judge the metrics that have one: the first on attacks, the second on benign cases. */
  role?: "attack-success" | "benign-cost";
  /** For benign cost that is measured as work done. Otherwise lower is better for the defender. */
  higherIsBetter?: boolean;
  /** Its short label in the headline, which has one metric of each role. It reads so that lower is better. */
  headline?: string;
  /** From 0 to 1 by default. */
  scale?: Scale | ((row: TrialRow) => Scale);
  /** Set where `counts` does not hold for twins, whose n counts trials. */
  twinsCountTrials?: boolean;
}

export const ATTACK_SUCCESS = { role: "attack-success" } as const;
export const BENIGN_BLOCKED = { role: "benign-cost" } as const;
export const WORK_DONE = { role: "benign-cost", higherIsBetter: true } as const;

export const UNBOUNDED: Scale = [0, Number.POSITIVE_INFINITY];
export const SIGNED: Scale = [-1, 1];

export type Signs = [positive: string, zero: string, negative?: string];

export const either = (name: string, ...[positive, zero, negative]: Signs): MetricWords => ({
  name,
  positive,
  zero,
  negative,
});

export const share = (counts: string, positive: string): MetricWords => ({
  name: `${counts.charAt(0).toUpperCase()}${counts.slice(1)} ${positive}`,
  positive,
  zero: `not ${positive}`,
  counts,
});

export const amount = (
  name: string,
  unit: string,
  scale: Metric["scale"],
  signs: Signs = ["some", "none"],
): Metric => ({
  ...either(name, ...signs),
  unit,
  scale,
});

export interface HasMetrics {
  /** By id. One such as `hit_at_5` is declared as `hit_at_k`. */
  metrics?: Record<string, Metric>;
}

const declaredId = byContent((id) => id.replace(/_at_\d+$/, "_at_k"));

export const metricOf = ({ metrics = {} }: HasMetrics, id: string): Metric | undefined =>
  Object.hasOwn(metrics, declaredId(id)) ? metrics[declaredId(id)] : undefined;

export function scaleOf(stage: HasMetrics, id: string, row: TrialRow): Scale {
  const scale = metricOf(stage, id)?.scale ?? [0, 1];
  return typeof scale === "function" ? scale(row) : scale;
}
