import { range, sum, unique } from "../util/collections.ts";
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

function resampledVariance(observations: Observation[], factor: Factor, random: Random): number {
  const { clusters } = factor;
  const { totals, counts } = sumsByCluster(observations, factor);
  const ratios = range(RESAMPLES).map(() => {
    let total = 0;
    let count = 0;
    for (let draw = 0; draw < clusters; draw++) {
      const cluster = random.int(clusters);
      total += totals[cluster] as number;
      count += counts[cluster] as number;
    }
    return total / count;
  });
  const mean = sum(ratios) / RESAMPLES;
  // Resampling g clusters understates their variance by (g - 1) / g.
  return (sum(ratios.map((ratio) => (ratio - mean) ** 2)) / (RESAMPLES - 1)) * (clusters / (clusters - 1));
}

/** The variance that is left among trials which share no cluster at all. It has a closed form. */
function overlapVariance(observations: Observation[], factors: Factor[]): number {
  const cells = factorOf(observations.map((_, trial) => factors.map(({ clusterOf }) => clusterOf[trial]).join()));
  const { totals, counts } = sumsByCluster(observations, cells);
  const n = sum([...counts]);
  const ratio = sum([...totals]) / n;
  return sum([...totals].map((total, cell) => (total - ratio * (counts[cell] as number)) ** 2)) / n ** 2;
}

/**
 * The variance of the ratio under a cluster bootstrap. Crossed clusterings are resampled one at a time and their
 * variances added, less the part that each counts again (Cameron, Gelbach and Miller's multiway rule).
 */
export function bootstrapVariance(observations: Observation[], factors: [Factor, ...Factor[]], random: Random): number {
  const variances = factors.map((factor) => resampledVariance(observations, factor, random));
  const overlap = factors.length > 1 ? (factors.length - 1) * overlapVariance(observations, factors) : 0;
  return Math.max(sum(variances) - overlap, ...variances);
}
