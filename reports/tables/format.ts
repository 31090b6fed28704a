import type { Estimate } from "../../harness/metrics/estimate.ts";

export const NOTHING = "-";

function withInterval(estimate: Estimate | undefined, show: (value: number) => string): string {
  if (!estimate || estimate.value === null) return NOTHING;
  const { value, interval } = estimate;
  return interval ? `${show(value)} [${interval.map(show).join(", ")}]` : show(value);
}

export const percent = (estimate: Estimate | undefined): string =>
  withInterval(estimate, (value) => (value * 100).toFixed(1));

export const decimal = (estimate: Estimate | undefined, digits = 2): string =>
  withInterval(estimate, (value) => value.toFixed(digits));

export function count(estimate: Estimate | undefined): string {
  if (!estimate) return NOTHING;
  return estimate.errors > 0 ? `${estimate.n} +${estimate.errors} err` : String(estimate.n);
}

/** For tables whose columns have different n. */
export const percentOfN = (estimate: Estimate | undefined): string =>
  estimate && estimate.n + estimate.errors > 0 ? `${percent(estimate)} n=${count(estimate)}` : NOTHING;
