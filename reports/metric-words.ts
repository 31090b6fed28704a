import { isTwin } from "../harness/engine/metrics/measures.ts";
import { amount, type Metric, type MetricWords, metricOf } from "../harness/engine/metrics/metric.ts";
import type { StageId } from "../harness/engine/plugins/plugin.ts";
import { STAGES } from "../harness/stages/stages.ts";

/** A metric that this version does not know is said by its id and its number. */
const declared = (stage: string, metric: string): Metric =>
  metricOf(STAGES[stage as StageId], metric) ?? amount(metric, "", undefined, ["above 0", "0", "below 0"]);

export function metricWords(stage: string, metric: string): MetricWords {
  const { name, positive, zero, negative, counts, unit } = declared(stage, metric);
  return { name, positive, zero, negative, counts, unit };
}

/** What a figure's n counts, where that is not trials. */
export function countedIn(figure: { stage: string; metric: string; variant: string }): string | undefined {
  const { counts, twinsCountTrials } = declared(figure.stage, figure.metric);
  return twinsCountTrials && isTwin(figure) ? undefined : counts;
}
