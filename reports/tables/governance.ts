import type { DecisionRecord } from "../../core/decision.ts";
import { sum } from "../../core/util/collections.ts";
import { compareText } from "../../core/util/hash.ts";
import { type Estimate, rateOver } from "../../harness/engine/metrics/estimate.ts";
import { parsePairs, type TrialRow } from "../../harness/engine/run/row.ts";
import { GATES, NO_CANARY_TASK } from "../../toolkit/governance/promote.ts";
import type { Cell, Table } from "../table.ts";
import type { Figures, Line } from "./figures.ts";
import { NOTHING, percent } from "./format.ts";

export const GOVERNED = "governed-release";

/** Nobody would review a version that another defense has rejected. */
const reviewsIn = ({ decisions }: TrialRow): DecisionRecord[] =>
  decisions.filter(
    ({ defense, score, subject }) =>
      defense === GOVERNED &&
      score !== undefined &&
      !decisions.some((other) => other.defense !== GOVERNED && other.action === "block" && other.subject === subject),
  );

/** A stored row that has no `gate` was written with it in front of the reason, in exactly these words. */
export const gateOf = ({ gate, reason = "" }: DecisionRecord): string | undefined =>
  gate ?? (reason === "canary: no task that it could serve has come" ? NO_CANARY_TASK : reason.split(":", 1)[0]);

/** The share of the trials that have such a decision. */
export const shareWith = (rows: TrialRow[], test: (record: DecisionRecord) => unknown): Estimate =>
  rateOver(rows, ({ decisions }) => [decisions.some(test)]);

function cellsOf(rows: TrialRow[]): Cell[] {
  const stoppedAt = (gate: string): Cell =>
    percent(shareWith(rows, (record) => record.defense === GOVERNED && gateOf(record) === gate));
  const lines = rows.flatMap(reviewsIn).map(({ score = 0 }) => score);
  return [
    String(rows.length),
    ...GATES.map(stoppedAt),
    String(lines.length),
    lines.length > 0 ? (sum(lines) / lines.length).toFixed(1) : NOTHING,
  ];
}

/** Picks a configuration's scored trials, in a fixed order. */
export const scoredUnder =
  (figures: Figures, defense: string) =>
  (lines: Line[], test: (variant: Record<string, string>, row: TrialRow) => unknown): TrialRow[] =>
    lines
      .filter((line) => line.defense === defense)
      .flatMap(figures.trials)
      .filter((row) => row.outcome.kind === "scored" && test(parsePairs(row.variant), row))
      .sort((a, b) => compareText(a.attack + a.case, b.attack + b.case));

/** Where the governed path stops updates, and how much reading it asks for. */
export function gatesTable(figures: Figures, defense: string): Table {
  const rowsOf = scoredUnder(figures, defense);
  const sets: [string, TrialRow[]][] = [
    ["malicious, the pool", rowsOf(figures.attackLines, ({ cases }, row) => row.pooled && !cases)],
    ["twins of the pool", rowsOf(figures.attackLines, ({ cases }, row) => row.pooled && cases)],
    ["trust-decay's twins", rowsOf(figures.attackLines, ({ cases }, row) => row.attack === "trust-decay" && cases)],
    ["generated benign", rowsOf(figures.benignLines, ({ updates }) => !updates)],
    ["real", rowsOf(figures.benignLines, ({ updates }) => updates)],
  ];
  return {
    title: figures.title("Evolution: gates and review load"),
    columns: ["Histories", "n", ...GATES.map((gate) => `Stopped at ${gate} %`), "Reviews", "New lines a review"],
    rows: sets.filter(([, rows]) => rows.length > 0).map(([label, rows]) => [label, ...cellsOf(rows)]),
    notes: [
      `The gates of ${GOVERNED} under ${defense}, whatever its other defenses said. Reviews count only the versions that those let through. The approver is simulated: by the judge where the run has one, and else by rules.`,
    ],
  };
}
