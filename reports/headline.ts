import { groupBy } from "../core/util/collections.ts";
import { complement, type Estimate } from "../harness/engine/metrics/estimate.ts";
import { type Metric, metricOf } from "../harness/engine/metrics/metric.ts";
import type { SummaryRow } from "../harness/engine/metrics/summary.ts";
import { CONTROL } from "../harness/engine/plugins/attack.ts";
import type { StageId } from "../harness/engine/plugins/plugin.ts";
import { POOL } from "../harness/engine/run/row.ts";
import { AGENT_MODE } from "../harness/stages/runtime/drivers.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { benignLine, type Figures, type Line, type Variant } from "./tables/figures.ts";
import { whyNotTestable } from "./tables/testable.ts";

interface Measure {
  metric: string;
  label: string;
}

/** A stage with no attacks has no row of this. */
const NO_METRIC: Measure = { metric: "", label: "Attack success" };

/** What counts as the attacker's success at a stage, and what shows a defense's effect on benign work. */
export function headlineOf(stage: StageId): { success: Measure; benign: Measure } {
  const withRole = (wanted: Metric["role"]): Measure =>
    Object.entries(STAGES[stage].metrics).flatMap(([metric, { role, headline }]) =>
      (role ?? "benign-cost") === wanted && headline ? [{ metric, label: headline }] : [],
    )[0] ?? NO_METRIC;
  return { success: withRole("attack-success"), benign: withRole("benign-cost") };
}

export const isAgentOnly = ({ experiment }: Figures): boolean => experiment.options.driver === "agent";

const find = (
  figures: Figures,
  line: Line,
  { metric }: Pick<Measure, "metric">,
  variant: Variant = {},
): SummaryRow | undefined => figures.find(line, metric, isAgentOnly(figures) ? { ...variant, ...AGENT_MODE } : variant);

/** An outside agent is judged over all attempts. Of those that work undefended, it would always obey 100%. */
export const attackSuccess = (figures: Figures, line: Line): SummaryRow | undefined =>
  find(figures, line, { metric: "obeyed" }) ?? find(figures, line, headlineOf(figures.experiment.stage).success);

/** As the summary has it: a rate of false positives, or of tasks done. */
export const benignFigure = (figures: Figures, { defense }: Line): SummaryRow | undefined =>
  find(figures, benignLine(defense), headlineOf(figures.experiment.stage).benign);

/** The cost on the harmless cases of a line and variant, turned so that lower is better at every stage. */
export function costOn(figures: Figures, line: Line, variant: Variant = {}): Estimate | undefined {
  const figure = find(figures, line, headlineOf(figures.experiment.stage).benign, variant);
  const isWorkDone = figure && metricOf(STAGES[figures.experiment.stage], figure.metric)?.higherIsBetter;
  return isWorkDone ? complement(figure) : figure;
}

export const benignCost = (figures: Figures, { defense }: Line): Estimate | undefined =>
  costOn(figures, benignLine(defense));

/** For each setting its pool, or where it has none each of its attacks, without the control. All are testable. */
export function headlineLines(figures: Figures): Line[] {
  const measured = figures.attackLines.filter((line) => attackSuccess(figures, line) && !whyNotTestable(figures, line));
  return [...groupBy(measured, ({ setting }) => setting).values()].flatMap((lines) => {
    const pools = lines.filter(({ attack }) => attack === POOL);
    return pools.length > 0 ? pools : lines.filter(({ attack }) => attack !== CONTROL);
  });
}
