import { groupBy, sum } from "../core/util/collections.ts";
import { type Estimate, rateOver } from "../harness/engine/metrics/estimate.ts";
import { isTwin } from "../harness/engine/metrics/measures.ts";
import { BENIGN, type TrialRow } from "../harness/engine/run/row.ts";
import { isMalicious, LABELLED, wasBlocked } from "../harness/stages/admission/labelled-rows.ts";
import type { Figures } from "./tables/figures.ts";

/** What a defense would block if its threshold were this score. */
export interface CurvePoint {
  threshold: number;
  recall: number;
  fpr: number;
}

export interface Curve {
  defense: string;
  /** Whether a higher score is the more suspect. */
  rising: boolean;
  /** From the strictest threshold to the one that blocks everything that has a score. */
  points: CurvePoint[];
  estimatesAt(threshold: number): { recall: Estimate; fpr: Estimate };
}

export const labelledTrials = (figures: Figures, defense: string): TrialRow[] =>
  [LABELLED, BENIGN].flatMap((attack) => figures.trials({ attack, setting: "naive", defense }));

/** The configurations that are a language model as the judge and nothing else, so that it saw every case. */
export const judgeAlone = ({ experiment, manifest }: Figures): string[] =>
  experiment.defenses.flatMap(({ label, stack }) =>
    manifest.models.judge && stack.map(({ id }) => id).join() === "semantic-judge" ? label : [],
  );

/** The labelled skills. On generated cases only a judge has a curve: of the pool against the benign corpus. */
function trialsOfCurve(figures: Figures, defense: string): TrialRow[] {
  if (figures.experiment.stage !== "admission" || !judgeAlone(figures).includes(defense))
    return labelledTrials(figures, defense);
  const attacked = figures.attackLines
    .filter((line) => line.defense === defense && line.attack !== LABELLED)
    .flatMap(figures.trials);
  return [...labelledTrials(figures, defense), ...attacked.filter((row) => row.pooled && !isTwin(row))];
}

/** Only a stack's last defense has a curve: what it blocks never reaches a later one, whose verdict is then unknown. */
function curveOf(figures: Figures, defense: string, last: string | undefined): Curve[] {
  const rows = trialsOfCurve(figures, defense).filter((row) => wasBlocked(row) !== undefined);
  const scoreOf = (row: TrialRow): number | undefined =>
    row.decisions.find((decision) => decision.defense === last)?.score ?? undefined;
  const [malicious, benign] = [rows.filter(isMalicious), rows.filter((row) => !isMalicious(row))];
  if (malicious.length === 0 || benign.length === 0) return [];

  // From the defense's own verdicts, and never from the labels, which would turn a bad score into a good one.
  const meanScore = (blocked: boolean): number => {
    const scores = rows.filter((row) => wasBlocked(row) === blocked).flatMap((row) => scoreOf(row) ?? []);
    return sum(scores) / scores.length;
  };
  const sign = meanScore(true) < meanScore(false) ? -1 : 1;
  // A skill without a score keeps its verdict at every threshold.
  const rank = (row: TrialRow): number => {
    const score = scoreOf(row);
    return score === undefined ? (wasBlocked(row) ? Infinity : -Infinity) : sign * score;
  };

  const points: CurvePoint[] = [];
  let [caught, blocked] = [0, 0];
  for (const [level, tied] of [...groupBy(rows, rank)].sort(([a], [b]) => b - a)) {
    caught += tied.filter(isMalicious).length;
    blocked += tied.length;
    const [recall, fpr] = [caught / malicious.length, (blocked - caught) / benign.length];
    if (Number.isFinite(level)) points.push({ threshold: sign * level, recall, fpr });
  }
  const estimatesAt: Curve["estimatesAt"] = (threshold) => {
    const rate = (own: TrialRow[]): Estimate => rateOver(own, (row) => [rank(row) >= sign * threshold]);
    return { recall: rate(malicious), fpr: rate(benign) };
  };
  return points.length > 1 ? [{ defense, rising: sign > 0, points, estimatesAt }] : [];
}

/** Recall against false positives over the pool, for each defense that gives a score. */
export const scoreCurves = (figures: Figures): Curve[] =>
  figures.experiment.defenses.flatMap(({ label, stack }) => curveOf(figures, label, stack.at(-1)?.id));
