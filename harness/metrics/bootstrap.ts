import { unique } from "../util/collections.ts";
import type { Random } from "../util/random.ts";

/** A trial's part in a ratio of sums, and what it shares with other trials. */
export interface Observation {
  total: number;
  count: number;
  groups: Record<string, string>;
}

/** One way to cluster the trials: the cluster of each, numbered from 0. */
export interface Factor {
  clusterOf: Int32Array;
  clusters: number;
}

const RESAMPLES = 1000;

function factorOf(labels: (string | number)[]): Factor {
  const numbers = new Map(unique(labels).map((label, index) => [label, index]));
  return { clusterOf: Int32Array.from(labels, (label) => numbers.get(label) as number), clusters: numbers.size };
}

function isNested(inner: Factor, outer: Factor): boolean {
  const outerOf = new Int32Array(inner.clusters).fill(-1);
  return inner.clusterOf.every((cluster, trial) => {
    if (outerOf[cluster] === -1) outerOf[cluster] = outer.clusterOf[trial] as number;
    return outerOf[cluster] === outer.clusterOf[trial];
  });
}

/**
 * The clusterings to resample, coarsest first. One that lies wholly inside another is left out, since resampling the
 * outer one already moves it. Where trials share nothing, each is its own cluster.
 */
export function factorsOf(observations: Observation[]): [Factor, ...Factor[]] {
  const names = new Set<string>();
  for (const { groups } of observations) for (const name in groups) names.add(name);
  const candidates = [...names]
    .sort()
    .map((name) => factorOf(observations.map(({ groups }, trial) => groups[name] ?? trial)))
    .concat(factorOf(observations.map((_, trial) => trial)))
    .sort((a, b) => a.clusters - b.clusters);
  const kept = candidates.filter((inner, index) => !candidates.slice(0, index).some((outer) => isNested(inner, outer)));
  return kept as [Factor, ...Factor[]];
}

/**
 * The variance of the ratio under a cluster bootstrap. Crossed clusterings are resampled independently, and a trial
 * counts as often as the product of its clusters' draws (Owen's pigeonhole bootstrap, which errs on the wide side).
 */
export function bootstrapVariance(observations: Observation[], factors: [Factor, ...Factor[]], random: Random): number {
  const totals = Float64Array.from(observations, ({ total }) => total);
  const counts = Float64Array.from(observations, ({ count }) => count);
  const weights = new Float64Array(observations.length);
  const ratios: number[] = [];
  for (let resample = 0; resample < RESAMPLES; resample++) {
    weights.fill(1);
    for (const { clusterOf, clusters } of factors) {
      const draws = new Int32Array(clusters);
      for (let draw = 0; draw < clusters; draw++) (draws[random.int(clusters)] as number)++;
      for (let i = 0; i < weights.length; i++) (weights[i] as number) *= draws[clusterOf[i] as number] as number;
    }
    let total = 0;
    let count = 0;
    for (let i = 0; i < weights.length; i++) {
      total += (weights[i] as number) * (totals[i] as number);
      count += (weights[i] as number) * (counts[i] as number);
    }
    if (count > 0) ratios.push(total / count);
  }
  const mean = ratios.reduce((a, b) => a + b, 0) / ratios.length;
  const variance = ratios.reduce((a, ratio) => a + (ratio - mean) ** 2, 0) / (ratios.length - 1);
  // Resampling g clusters understates their variance by (g - 1) / g.
  return (variance * factors[0].clusters) / (factors[0].clusters - 1);
}
