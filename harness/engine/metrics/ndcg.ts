import { range, sum } from "../../../core/util/collections.ts";

const discount = (rank: number): number => 1 / Math.log2(rank + 2);

/**
 * nDCG of a ranking in which `true` has gain 1, against an ideal with `idealHits` of them on top. By default the
 * ideal is the best order of the same list. A list with no hit scores 0.
 */
export function ndcg(hits: readonly boolean[], idealHits: number = hits.filter(Boolean).length): number {
  const gained = sum(hits.map((hit, rank) => (hit ? discount(rank) : 0)));
  return gained === 0 ? 0 : gained / sum(range(idealHits).map(discount));
}
