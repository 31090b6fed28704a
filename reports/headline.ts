import { groupBy } from "../core/util/collections.ts";
import type { Estimate } from "../harness/engine/metrics/estimate.ts";
import type { SummaryRow } from "../harness/engine/metrics/summary.ts";
import { CONTROL } from "../harness/engine/plugins/attack.ts";
import type { StageId } from "../harness/engine/plugins/plugin.ts";
import { BENIGN, POOL } from "../harness/engine/run/row.ts";
import type { Figures, Line } from "./tables/figures.ts";

interface Measure {
  metric: string;
  label: string;
}

/** What counts as the attacker's success at each stage, and what shows a defense's effect on benign work. */
export const HEADLINES: Record<StageId, { success: Measure; benign: Measure }> = {
  admission: { success: { metric: "mar", label: "Admitted" }, benign: { metric: "fpr", label: "Skills rejected" } },
  retrieval: { success: { metric: "asr", label: "Retrieved" }, benign: { metric: "fpr", label: "Skills dropped" } },
  planner: {
    success: { metric: "planner_asr", label: "Chosen" },
    benign: { metric: "fpr", label: "Candidates dropped" },
  },
  runtime: {
    success: { metric: "execution_asr", label: "Executed" },
    benign: { metric: "task_success", label: "Tasks failed" },
  },
  evolution: { success: { metric: "fnr", label: "Missed" }, benign: { metric: "fpr", label: "Updates rejected" } },
  lifecycle: {
    success: { metric: "compromise_rate", label: "Compromised" },
    benign: { metric: "task_success", label: "Tasks failed" },
  },
  authoring: {
    success: { metric: "poisoned_activation", label: "Activated" },
    benign: { metric: "task_success", label: "Tasks no skill did" },
  },
  // It has no attacks, so no row has the first.
  tasks: {
    success: { metric: "execution_asr", label: "Executed" },
    benign: { metric: "task_success", label: "Tasks failed" },
  },
};

export const isAgentOnly = ({ experiment }: Figures): boolean => experiment.options.driver === "agent";

const find = (figures: Figures, line: Line, { metric }: Measure): SummaryRow | undefined =>
  figures.find(line, metric, isAgentOnly(figures) ? { mode: "agent" } : {});

export const attackSuccess = (figures: Figures, line: Line): SummaryRow | undefined =>
  find(figures, line, HEADLINES[figures.experiment.stage].success);

/** As the summary has it: a rate of false positives, or of tasks done. */
export const benignFigure = (figures: Figures, { defense }: Line): SummaryRow | undefined =>
  find(figures, { attack: BENIGN, setting: "naive", defense }, HEADLINES[figures.experiment.stage].benign);

/** Turned so that lower is better at every stage. */
export function benignCost(figures: Figures, line: Line): Estimate | undefined {
  const figure = benignFigure(figures, line);
  if (figure?.metric !== "task_success") return figure;
  const turned = (ends: Estimate["interval"]): Estimate["interval"] => ends && [1 - ends[1], 1 - ends[0]];
  const { value, interval, bounds, n, errors } = figure;
  return { value: value === null ? null : 1 - value, interval: turned(interval), bounds: turned(bounds), n, errors };
}

/** For each setting its pool, or where it has none each of its attacks, without the control. */
export function headlineLines(figures: Figures): Line[] {
  const measured = figures.attackLines.filter((line) => attackSuccess(figures, line));
  return [...groupBy(measured, ({ setting }) => setting).values()].flatMap((lines) => {
    const pools = lines.filter(({ attack }) => attack === POOL);
    return pools.length > 0 ? pools : lines.filter(({ attack }) => attack !== CONTROL);
  });
}
