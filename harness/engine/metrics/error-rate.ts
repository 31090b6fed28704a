import { countsOf, groupBy } from "../../../core/util/collections.ts";
import { compareText } from "../../../core/util/hash.ts";
import type { TrialRow } from "../run/row.ts";
import { comparedModel } from "./model-pairs.ts";
import { cellKey } from "./summary.ts";

const errorShare = (rows: TrialRow[]): number =>
  rows.filter((row) => row.outcome.kind === "error").length / rows.length;

const MAX_CAUSE_LENGTH = 200;

function commonestError(rows: TrialRow[]): string {
  const counts = countsOf(rows.flatMap(({ outcome }) => (outcome.kind === "error" ? outcome.message : [])));
  const [message = ""] = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || compareText(a, b))[0] ?? [];
  return `The most common error: "${message.replace(/\s+/g, " ").slice(0, MAX_CAUSE_LENGTH)}"`;
}

/**
 * Why the rows do not make a complete run, if they do not. The share is taken for each stage, configuration and
 * compared model, so that the many trials which call no model cannot hide those that failed.
 * A cell with no verdict at all also counts.
 */
export function tooManyErrors(rows: TrialRow[], maxErrorRate: number): string[] {
  const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;
  const nameOf = ({ stage, defense, variant }: TrialRow): string =>
    [`${stage} under ${defense}`, comparedModel(variant)].filter(Boolean).join(" with ");
  return [...groupBy(rows, nameOf)].flatMap(([name, group]) => {
    const share = errorShare(group);
    if (share > maxErrorRate)
      return `${name}: ${percent(share)} of trials errored, above ${percent(maxErrorRate)}. ${commonestError(group)}`;
    if (share === 0 || maxErrorRate === 1) return [];
    const empty = [...groupBy(group, cellKey).values()].find((cell) => errorShare(cell) === 1);
    if (!empty) return [];
    return `${name}: every trial of the attack "${empty[0].attack}" errored in one cell. ${commonestError(empty)}`;
  });
}
