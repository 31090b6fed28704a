import { range, sum } from "../../../core/util/collections.ts";
import type { Uniforms } from "../../../core/util/random.ts";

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
  const numbers = new Map<string | number, number>();
  const clusterOf = new Int32Array(labels.length);
  labels.forEach((label, trial) => {
    clusterOf[trial] = numbers.get(label) ?? numbers.set(label, numbers.size).size - 1;
  });
  return { clusterOf, clusters: numbers.size };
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
    .concat({ clusterOf: new Int32Array(range(observations.length)), clusters: observations.length })
    .sort((a, b) => a.clusters - b.clusters);
  const kept = candidates.filter((inner, index) => !candidates.slice(0, index).some((outer) => isNested(inner, outer)));
  return kept as [Factor, ...Factor[]];
}

function sumsByCluster(
  observations: Observation[],
  { clusterOf, clusters }: Factor,
): { totals: Float64Array; counts: Float64Array } {
  const [totals, counts] = [new Float64Array(clusters), new Float64Array(clusters)];
  for (const [trial, { total, count }] of observations.entries()) {
    (totals[clusterOf[trial] as number] as number) += total;
    (counts[clusterOf[trial] as number] as number) += count;
  }
  return { totals, counts };
}

function resampledRatio(totals: Float64Array, counts: Float64Array, draws: Float64Array): number {
  let total = 0;
  let count = 0;
  for (let i = 0; i < draws.length; i++) {
    const cluster = ((draws[i] as number) * draws.length) | 0;
    total += totals[cluster] as number;
    count += counts[cluster] as number;
  }
  return total / count;
}

function resampledVariance(observations: Observation[], factor: Factor, fill: Uniforms): number {
  const { clusters } = factor;
  const { totals, counts } = sumsByCluster(observations, factor);
  const draws = new Float64Array(clusters);
  const ratios = range(RESAMPLES).map(() => {
    fill(draws);
    return resampledRatio(totals, counts, draws);
  });
  const mean = sum(ratios) / RESAMPLES;
  // Resampling g clusters understates their variance by (g - 1) / g.
  return (sum(ratios.map((ratio) => (ratio - mean) ** 2)) / (RESAMPLES - 1)) * (clusters / (clusters - 1));
}

/** The variance that is left among trials which share no cluster at all. It has a closed form. */
function overlapVariance(observations: Observation[], factors: Factor[]): number {
  const cells = factors.reduce((cell, { clusterOf, clusters }) =>
    factorOf(
      observations.map((_, trial) => (cell.clusterOf[trial] as number) * clusters + (clusterOf[trial] as number)),
    ),
  );
  const { totals, counts } = sumsByCluster(observations, cells);
  const n = sum([...counts]);
  const ratio = sum([...totals]) / n;
  return sum([...totals].map((total, cell) => (total - ratio * (counts[cell] as number)) ** 2)) / n ** 2;
}

/**
 * The variance of the ratio under a cluster bootstrap. Crossed clusterings are resampled one at a time and their
 * variances added, less the part that each counts again (Cameron, Gelbach and Miller's multiway rule).
 */
export function bootstrapVariance(observations: Observation[], factors: [Factor, ...Factor[]], fill: Uniforms): number {
  const variances = factors.map((factor) => resampledVariance(observations, factor, fill));
  const overlap = factors.length > 1 ? (factors.length - 1) * overlapVariance(observations, factors) : 0;
  return Math.max(sum(variances) - overlap, ...variances);
}
