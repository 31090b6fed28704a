import { sum } from "../../../core/util/collections.ts";

/** A trial's part in a ratio of sums, and what it shares with other trials. */
export interface Observation {
  total: number;
  count: number;
  groups: Record<string, string>;
  /** In a pool: its attack, whose share of the trials is fixed and not drawn. */
  stratum?: string;
}

/** One way to cluster the trials: the cluster of each, numbered from 0. */
export interface Factor {
  clusterOf: Int32Array;
  clusters: number;
}

function factorOf(trials: number, labelOf: (trial: number) => string | number): Factor {
  const numbers = new Map<string | number, number>();
  const clusterOf = new Int32Array(trials);
  for (let trial = 0; trial < trials; trial++) {
    const label = labelOf(trial);
    clusterOf[trial] = numbers.get(label) ?? numbers.set(label, numbers.size).size - 1;
  }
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
 * The clusterings of the trials, coarsest first. One that lies wholly inside another is left out, since the outer one's
 * variance includes its own. Where trials share nothing, each is its own cluster.
 */
export function factorsOf(observations: Observation[]): [Factor, ...Factor[]] {
  const trials = observations.length;
  const names = new Set<string>();
  for (const { groups } of observations) for (const name in groups) names.add(name);
  if (names.size === 0) return [factorOf(trials, (trial) => trial)];
  const candidates = [...names]
    .sort()
    .map((name) => factorOf(trials, (trial) => observations[trial]?.groups[name] ?? trial))
    .sort((a, b) => a.clusters - b.clusters);
  const kept = candidates.filter((inner, index) => !candidates.slice(0, index).some((outer) => isNested(inner, outer)));
  return kept as [Factor, ...Factor[]];
}

/**
 * The cluster-robust variance of the ratio, with Bell and McCaffrey's correction (CR2): a cluster pulls the ratio towards
 * itself by its share of the trials, which makes its residual too small.
 */
function oneWayVariance(observations: Observation[], { clusterOf, clusters }: Factor): number {
  const [totals, counts] = [new Float64Array(clusters), new Float64Array(clusters)];
  let [whole, n] = [0, 0];
  observations.forEach(({ total, count }, trial) => {
    (totals[clusterOf[trial] as number] as number) += total;
    (counts[clusterOf[trial] as number] as number) += count;
    whole += total;
    n += count;
  });
  const squares = counts.reduce(
    (added, count, cluster) => added + ((totals[cluster] as number) - (whole / n) * count) ** 2 / (1 - count / n),
    0,
  );
  return squares / n ** 2;
}

const intersection = (a: Factor, b: Factor): Factor =>
  factorOf(a.clusterOf.length, (trial) => (a.clusterOf[trial] as number) * b.clusters + (b.clusterOf[trial] as number));

/**
 * The variance of the ratio, over two clusters or more. Those of crossed clusterings are combined by inclusion and
 * exclusion over their intersections (Cameron, Gelbach and Miller's multiway rule).
 */
export function clusteredVariance(observations: Observation[], factors: [Factor, ...Factor[]]): number {
  const variances: number[] = [];
  const terms: { factor: Factor; sign: number }[] = [];
  let combined = 0;
  for (const own of factors) {
    const overlaps = terms.map(({ factor, sign }) => ({ factor: intersection(factor, own), sign: -sign }));
    const variance = oneWayVariance(observations, own);
    combined += variance + sum(overlaps.map(({ factor, sign }) => sign * oneWayVariance(observations, factor)));
    variances.push(variance);
    terms.push({ factor: own, sign: 1 }, ...overlaps);
  }
  return Math.max(combined, ...variances);
}

/** One less than the effective number of clusters (Kish's), which is below their number where a few hold most trials. */
export function degreesOfFreedom(observations: Observation[], { clusterOf, clusters }: Factor): number {
  const counts = new Float64Array(clusters);
  observations.forEach(({ count }, trial) => {
    (counts[clusterOf[trial] as number] as number) += count;
  });
  const n = counts.reduce((added, count) => added + count, 0);
  return Math.max(1, n ** 2 / counts.reduce((added, count) => added + count ** 2, 0) - 1);
}
