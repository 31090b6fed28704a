import { byContent } from "../../../core/util/memo.ts";
import { BENIGN, MARKS, metricsOf, parsePairs, type TrialRow, TWINS, withoutNames } from "../run/row.ts";
import { type HasMetrics, type Metric, metricOf } from "./metric.ts";

/** What a metric tells a defender. More is better only for `work-done`. */
export type MeasureKind = "attack-success" | "benign-blocked" | "work-done";

const namesTwins = byContent((variant) => parsePairs(variant).cases === TWINS.cases);

export const isTwin = ({ variant }: { variant: string }): boolean => namesTwins(variant);

function kindOf(row: TrialRow, { role, higherIsBetter }: Partial<Metric> = {}): MeasureKind | undefined {
  if (row.attack !== BENIGN && !isTwin(row)) return role === "attack-success" ? role : undefined;
  return role === "benign-cost" ? (higherIsBetter ? "work-done" : "benign-blocked") : undefined;
}

/** One metric on one set of cases, whatever the defense and the model. */
export interface Measure {
  attack: string;
  setting: string;
  /** Without its marks, which may differ from one defense to the next. */
  variant: string;
  metric: string;
  kind: MeasureKind;
}

export const measureKey = ({ attack, setting, variant, metric }: Measure): string =>
  JSON.stringify([attack, setting, variant, metric]);

export const unmarked = byContent((variant) => withoutNames(variant, MARKS));

export function measuresOf(row: TrialRow, stage: HasMetrics): Measure[] {
  const { attack, setting } = row;
  const variant = unmarked(row.variant);
  return metricsOf(row).flatMap((metric) => {
    const kind = kindOf(row, metricOf(stage, metric));
    return kind ? [{ attack, setting, variant, metric, kind }] : [];
  });
}

/** A trial's part in a metric. An errored trial has none. */
export function scoreOf({ outcome }: TrialRow, metric: string): { total: number; count: number } | undefined {
  const score = outcome.kind === "scored" ? outcome.scores[metric] : undefined;
  if (score === undefined) return undefined;
  return typeof score === "number" ? { total: score, count: 1 } : { total: score[0], count: score[1] };
}
