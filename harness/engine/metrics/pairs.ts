import { compareText } from "../../../core/util/hash.ts";
import type { TrialRow } from "../run/row.ts";
import { unmarked } from "./measures.ts";

/** One case under two configurations. */
export interface Pair {
  before: TrialRow;
  after: TrialRow;
}

export const caseSetOf = ({ stage, attack, setting, variant }: TrialRow): string =>
  [stage, attack, setting, unmarked(variant)].join(" ").trim();

export const pairKey = (row: TrialRow): string => `${caseSetOf(row)}\n${row.case}`;

/** Pairs come in one order whatever the rows' own, so that sums over them round alike. */
export function pairRows(before: TrialRow[], after: TrialRow[]): { pairs: Pair[]; unpaired: TrialRow[] } {
  const waiting = new Map(before.map((row) => [pairKey(row), row]));
  const keyed = after.map((row) => ({ key: pairKey(row), row })).sort((a, b) => compareText(a.key, b.key));
  const pairs: Pair[] = [];
  const unpaired: TrialRow[] = [];
  for (const { key, row } of keyed) {
    const partner = waiting.get(key);
    if (partner) pairs.push({ before: partner, after: row });
    else unpaired.push(row);
    waiting.delete(key);
  }
  return { pairs, unpaired: [...unpaired, ...waiting.values()] };
}
