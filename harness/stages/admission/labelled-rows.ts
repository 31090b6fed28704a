import { groupBy } from "../../../core/util/collections.ts";
import { compareText } from "../../../core/util/hash.ts";
import { scoreOf } from "../../engine/metrics/measures.ts";
import { BENIGN, formatPairs, parsePairs, type Score, type TrialRow } from "../../engine/run/row.ts";

/** The attack column of malicious labelled skills, and the name of the variant that gives their source. */
export const LABELLED = "labelled";

/** They check a signature or a registry's records, which a folder of files does not have. */
export const NEED_A_REGISTRY = [
  "signature-check",
  "payload-hash",
  "provenance-check",
  "dependency-check",
  "version-lineage",
];

export const isMalicious = ({ attack }: TrialRow): boolean => attack !== BENIGN;

/** Undefined for an errored trial. */
export function wasBlocked(row: TrialRow): boolean | undefined {
  const score = scoreOf(row, isMalicious(row) ? "mar" : "fpr");
  return score && score.total === (isMalicious(row) ? 0 : 1);
}

function scoredAs(row: TrialRow, metric: string, score: Score): TrialRow {
  const { outcome } = row;
  return {
    ...row,
    outcome: outcome.kind === "error" ? { ...outcome, metrics: [metric] } : { ...outcome, scores: { [metric]: score } },
  };
}

const recallRows = (rows: TrialRow[]): TrialRow[] =>
  rows.filter(isMalicious).map((row) => scoredAs(row, "recall", Number(wasBlocked(row))));

/** A row for each cluster, with the share of its skills that the defense blocked. */
function clusterRows(rows: TrialRow[]): TrialRow[] {
  return [...groupBy(rows, ({ attack, groups }) => `${attack} ${groups.cluster}`).values()].map((cluster) => {
    const scored = cluster.filter(({ outcome }) => outcome.kind === "scored");
    const metric = isMalicious(cluster[0]) ? "recall_by_cluster" : "fpr_by_cluster";
    return scoredAs(scored[0] ?? cluster[0], metric, scored.filter(wasBlocked).length / scored.length);
  });
}

/** With one label alone, precision would be 0% or 100% whatever the defense. */
function precisionRows(rows: TrialRow[]): TrialRow[] {
  if (rows.every(isMalicious) || !rows.some(isMalicious)) return [];
  return rows.map((row) => ({
    ...scoredAs(row, "precision", wasBlocked(row) ? Number(isMalicious(row)) : [0, 0]),
    attack: LABELLED,
  }));
}

/** Trials are stored under the pool. This adds each under its source too, and the figures that take several trials. */
export function withLabelledRows(rows: TrialRow[]): TrialRow[] {
  if (!rows.some(({ variant }) => variant.includes(`${LABELLED}=`))) return rows;
  const bySource = rows.flatMap((row) => {
    const source = row.facets[LABELLED];
    if (source === undefined) return [];
    return [{ ...row, variant: formatPairs({ ...parsePairs(row.variant), [LABELLED]: source }) }];
  });
  const all = [...rows, ...bySource].sort((a, b) => compareText(a.case, b.case));
  const cells = [...groupBy(all, ({ defense, model, variant }) => JSON.stringify([defense, model, variant])).values()];
  return cells.flatMap((cell) => [...cell, ...recallRows(cell), ...clusterRows(cell), ...precisionRows(cell)]);
}
