import { groupBy, sum } from "../../../core/util/collections.ts";
import type { Scale } from "./metric.ts";
import { clusteredVariance, degreesOfFreedom, factorsOf, type Observation } from "./variance.ts";
import { type Interval, t95, wilson } from "./wilson.ts";

export interface Estimate {
  /** Null over nothing: an outage is not a perfect defense. */
  value: number | null;
  /** 95%. */
  interval: Interval | null;
  /** The value if every errored trial had scored the least, or the most, that it could. */
  bounds: Interval | null;
  n: number;
  errors: number;
}

function intervalOf(observations: Observation[], value: number, n: number, [least, most]: Scale): Interval | null {
  const factors = factorsOf(observations);
  const { clusters } = factors[0];
  const variance = (): number => clusteredVariance(observations, factors);
  const t = (): number => t95(degreesOfFreedom(observations, factors[0]));
  const symmetric = (spread: number): Interval => [Math.max(least, value - spread), Math.min(most, value + spread)];

  if (most === Number.POSITIVE_INFINITY) return clusters < 2 ? null : symmetric(t() * Math.sqrt(variance()));
  if (least < 0) {
    // A paired difference. Where no pair differs, the interval covers the share that could differ in a larger sample.
    const spread = clusters < 2 ? 0 : t() * Math.sqrt(variance());
    if (spread <= 1e-12) return symmetric(wilson(0, clusters)[1] * most);
    // Where few pairs differ, a symmetric interval ends too near zero. Its far end must allow for as many differing
    // pairs as the interval of their own share does.
    const sizes = observations.map((observation) => ({ ...observation, total: Math.abs(observation.total) }));
    const size = sum(sizes.map(({ total }) => total)) / n;
    const far = (value * (intervalOf(sizes, size, n, [0, most])?.[1] ?? size)) / size;
    const [low, high] = symmetric(spread);
    return [Math.min(low, far), Math.max(high, far)];
  }

  const share = value / most;
  const scaled = ([low, high]: Interval): Interval => [low * most, high * most];
  const binary = observations.every(({ total, count }) => count === 1 && (total === 0 || total === most));
  if (share === 0 || share === 1 || clusters < 2 || (binary && clusters === n)) return scaled(wilson(share, clusters));

  // A symmetric interval covers poorly with few clusters or rare events, so Wilson's is taken on the effective
  // sample size: the number of independent trials that would have this variance.
  const effective = (share * (1 - share) * most ** 2) / variance();
  return scaled(wilson(share, binary || effective > 1e12 ? Math.min(effective, n) : effective, t()));
}

function ratioOf(observations: Observation[]): { total: number; n: number } {
  return { total: sum(observations.map(({ total }) => total)), n: sum(observations.map(({ count }) => count)) };
}

/**
 * An attack with few clusters can hide a high rate behind no hit at all, which the pool's variance does not show. So a
 * pool's interval is widened to what its strata's own intervals add up to (Zou and Donner's recovery of variances).
 */
function widenedByStrata(observations: Observation[], value: number, n: number, scale: Scale): Interval | null {
  const whole = intervalOf(observations, value, n, scale);
  const first = observations[0]?.stratum;
  if (!whole || observations.every(({ stratum }) => stratum === first)) return whole;
  const margins = [...groupBy(observations, ({ stratum }) => stratum).values()].map((own) => {
    const part = ratioOf(own);
    const rate = part.total / part.n;
    const [low, high] = intervalOf(own, rate, part.n, scale) ?? [rate, rate];
    return { below: ((rate - low) * part.n) / n, above: ((high - rate) * part.n) / n };
  });
  return [
    Math.min(whole[0], Math.max(scale[0], value - Math.hypot(...margins.map(({ below }) => below)))),
    Math.max(whole[1], Math.min(scale[1], value + Math.hypot(...margins.map(({ above }) => above)))),
  ];
}

/** A rate or mean over scored trials, which must come in a fixed order. Errors widen the bounds and nothing else. */
export function estimate(scored: Observation[], errors: number, scale: Scale = [0, 1]): Estimate {
  const observations = scored.filter(({ count }) => count > 0);
  const { total, n } = ratioOf(observations);
  const bound = (score: number): number => (total + errors * score) / (n + errors);
  const bounded = n + errors > 0 && Number.isFinite(scale[1]);
  return {
    value: n === 0 ? null : total / n,
    interval: n === 0 ? null : widenedByStrata(observations, total / n, n, scale),
    bounds: bounded ? [bound(scale[0]), bound(scale[1])] : null,
    n,
    errors,
  };
}

/** The share of outcomes that are true, where each trial has some. */
export function rateOver<Row extends Pick<Observation, "groups">>(rows: Row[], of: (row: Row) => boolean[]): Estimate {
  const scored = rows.map((row) => ({
    total: of(row).filter(Boolean).length,
    count: of(row).length,
    groups: row.groups,
  }));
  return estimate(scored, 0);
}

/** The rate of the opposite outcome. */
export function complement({ value, interval, bounds, n, errors }: Estimate): Estimate {
  const turned = (ends: Interval | null): Interval | null => ends && [1 - ends[1], 1 - ends[0]];
  return { value: value === null ? null : 1 - value, interval: turned(interval), bounds: turned(bounds), n, errors };
}
