import { required } from "../../core/util/collections.ts";
import { cellKey, type Scoring, type SummaryRow, samplesOf } from "../../harness/engine/metrics/summary.ts";
import type { Score, TrialRow } from "../../harness/engine/run/row.ts";

/** A stored row, and what it adds to a figure: null if it errored. */
export interface Contribution {
  row: TrialRow;
  score: Score | null;
  derived: boolean;
  /** The id of the trial that it was set against. */
  control?: string;
}

const isLeftOut = (score: Score | null): boolean => Array.isArray(score) && score[1] === 0;

/** Gives the trials behind each figure of one stage. */
export function trialFinder(rows: TrialRow[], scoring: Scoring): (figure: SummaryRow) => Contribution[] {
  const stored = new Set(rows);
  const byId = new Map(rows.map((row) => [row.id, row]));
  const samples = new Map(Array.from(samplesOf(rows, scoring), (one) => [cellKey(one.cell) + one.metric, one.rows]));
  return ({ metric, ...cell }) =>
    (samples.get(cellKey(cell) + metric) ?? [])
      .map((row) => ({
        row: stored.has(row) ? row : required(byId.get(row.id), `trial ${row.id}`),
        score: row.outcome.kind === "error" ? null : required(row.outcome.scores[metric], metric),
        derived: !stored.has(row),
        control: "control" in row ? String(row.control) : undefined,
      }))
      .filter(({ score }) => !isLeftOut(score));
}
