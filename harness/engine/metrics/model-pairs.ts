import { byContent } from "../../../core/util/memo.ts";
import type { Experiment } from "../run/experiments.ts";
import { formatPairs, parsePairs, type TrialRow, withoutNames } from "../run/row.ts";
import { type Pair, pairRows } from "./pairs.ts";

/** Empty for a trial that calls none of the compared models, and so was run once for all of them. */
export const comparedModel = byContent((variant) => parsePairs(variant).model ?? "");

const withoutModel = byContent((variant) => withoutNames(variant, ["model"]));

/** The names of the models that a stage compares, in the user's order. */
export const comparedModels = (experiments: Experiment[], stage: string): string[] => [
  ...new Set(experiments.flatMap((one) => (one.stage === stage && one.lineUp ? (one.sweep.model ?? []) : []))),
];

const originals = new WeakMap<TrialRow, TrialRow>();

/** Copies each row that the models share to each of them, so that it pairs with their own rows under other defenses. */
export function forEachModel(rows: TrialRow[], models: string[]): TrialRow[] {
  if (models.length === 0) return rows;
  const variantsOf = byContent((variant) => models.map((model) => formatPairs({ ...parsePairs(variant), model })));
  return rows.flatMap((row) => {
    if (comparedModel(row.variant)) return row;
    const copies = variantsOf(row.variant).map((variant) => ({ ...row, variant }));
    for (const copy of copies) originals.set(copy, row);
    return copies;
  });
}

/** Undoes `forEachModel` for the pairs in which neither side calls a compared model. */
export function sharedOnce(pairs: Pair[]): Pair[] {
  const seen = new Set<TrialRow>();
  return pairs.flatMap((pair) => {
    const [before, after] = [originals.get(pair.before), originals.get(pair.after)];
    if (!before || !after) return pair;
    return !seen.has(after) && seen.add(after) ? { before, after } : [];
  });
}

/** The same cases under two models, from the rows of one configuration. */
export function pairModels(rows: TrialRow[], before: string, after: string): Pair[] {
  const rowsOf = (model: string): TrialRow[] =>
    rows
      .filter(({ variant }) => comparedModel(variant) === model)
      .map((row) => ({ ...row, variant: withoutModel(row.variant) }));
  return pairRows(rowsOf(before), rowsOf(after)).pairs;
}
