import { createMemo } from "../../../core/util/memo.ts";
import { BENIGN, metricsOf, POOL, type TrialRow } from "../run/row.ts";
import { type Estimate, estimate } from "./estimate.ts";
import { isTwin, type Measure, measureKey, measuresOf, scoreOf } from "./measures.ts";
import type { HasMetrics, Scale } from "./metric.ts";
import type { Pair } from "./pairs.ts";
import { cellKey } from "./summary.ts";
import type { Observation } from "./variance.ts";

/** A case whose outcome differs, with the id of its trial on each side. */
export interface Flip {
  attack: string;
  case: string;
  before: string;
  after: string;
}

/** All three figures are over the same pairs, so `change` is `after` less `before`. */
export interface Difference extends Measure {
  before: Estimate;
  after: Estimate;
  change: Estimate;
  /** Better and worse are the defender's. */
  better: Flip[];
  worse: Flip[];
}

function differenceOf(measure: Measure, pairs: Pair[], [least, most]: Scale): Difference {
  const [before, after, change]: [Observation[], Observation[], Observation[]] = [[], [], []];
  const [rose, fell]: [Flip[], Flip[]] = [[], []];
  let errors = 0;
  for (const pair of pairs) {
    const [first, second] = [scoreOf(pair.before, measure.metric), scoreOf(pair.after, measure.metric)];
    if (!first || !second) {
      errors++;
      continue;
    }
    if (first.count === 0 || second.count === 0) continue;
    const { groups, attack } = pair.after;
    const { count } = second;
    const earlier = first.count === count ? first.total : (first.total / first.count) * count;
    const total = second.total - earlier;
    before.push({ total: earlier, count, groups: pair.before.groups, stratum: attack });
    after.push({ total: second.total, count, groups, stratum: attack });
    // A group may name what scored, such as the skill that was returned. A difference is owed to the side that scored.
    change.push({ total, count, groups: total < 0 ? pair.before.groups : groups, stratum: attack });
    if (total !== 0)
      (total > 0 ? rose : fell).push({ attack, case: pair.after.case, before: pair.before.id, after: pair.after.id });
  }
  const [better, worse] = measure.kind === "work-done" ? [rose, fell] : [fell, rose];
  return {
    ...measure,
    before: estimate(before, errors, [least, most]),
    after: estimate(after, errors, [least, most]),
    change: estimate(change, errors, [least - most, most - least]),
    better,
    worse,
  };
}

/** Twins are taken together, as benign work. An attack also counts towards the pool if it does on both sides. */
function countsTowards({ before, after }: Pair, stage: HasMetrics): Measure[] {
  return measuresOf(after, stage).flatMap((measure) => {
    if (isTwin(measure)) return [{ ...measure, attack: BENIGN }];
    const pooled = measure.kind === "attack-success" && before.pooled && after.pooled;
    return pooled ? [measure, { ...measure, attack: POOL }] : [measure];
  });
}

/** Attack success and benign cost of one stage, pair by pair. A pair is errored if either of its trials is. */
export function pairedDifferences(pairs: Pair[], stage: HasMetrics, scale: Scale = [0, 1]): Difference[] {
  const byMeasure = new Map<string, { measure: Measure; own: Pair[] }>();
  // The pairs of one cell that have the same metrics count towards the same measures.
  const listsByKind = createMemo(Number.POSITIVE_INFINITY);
  for (const pair of pairs) {
    const { before, after } = pair;
    const lists = listsByKind(`${cellKey(after)} ${before.pooled && after.pooled} ${metricsOf(after)}`, () =>
      countsTowards(pair, stage).map((measure) => {
        const entry = byMeasure.get(measureKey(measure)) ?? { measure, own: [] };
        byMeasure.set(measureKey(measure), entry);
        return entry.own;
      }),
    );
    for (const list of lists) list.push(pair);
  }
  return [...byMeasure.values()].map(({ measure, own }) => differenceOf(measure, own, scale));
}

/** One configuration at one stage, with that stage's metrics. */
export interface Side extends Required<HasMetrics> {
  stage: string;
  defense: string;
  rows: TrialRow[];
}

export interface Comparison {
  stage: string;
  /** The labels of the two configurations. */
  before: string;
  after: string;
  differences: Difference[];
}
