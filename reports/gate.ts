import type { Check } from "../harness/metrics/gate.ts";
import { groupBy, unique } from "../harness/util/collections.ts";
import { textOf } from "./table.ts";
import { casesLabel } from "./tables/comparison.ts";
import { count, percent } from "./tables/format.ts";

const inPercent = (share: number): number => Number((share * 100).toFixed(2));

function failure({ stage, defense, over, limit, allowed, measure, figure, verdict }: Check): string {
  const where = `${limit} ${inPercent(allowed)}%: ${stage} under ${defense}`;
  if (!measure) return `${where}: no ${limit.endsWith("-rise") ? "pair of trials" : "trial"} measures it`;
  const what = `${where}, ${casesLabel(measure)}`;
  if (verdict === "unmeasured") return `${what}: ${measure.metric} is over nothing (n=${count(figure)})`;

  const lost = measure.kind === "work-done";
  const value = textOf(percent(figure));
  const statement =
    over === undefined
      ? `${lost ? "1 - " : ""}${measure.metric} is ${value.replace(/^\S+/, "$&%")}`
      : `${measure.metric} ${lost ? "fell" : "rose"} by ${value} points against ${over}`;
  const worst = figure.errors > 0 ? `, and ${inPercent(figure.bounds?.[1] ?? 1)} if the errors count against it` : "";
  const useless = verdict === "nothing-works" ? ". No benign work gets through, which no limit allows" : "";
  return `${what}: ${statement}, n=${count(figure)}${worst}${useless}`;
}

/** A gate's verdict, with what it judged and a line for each limit that was not met. */
export function gateLines(checks: Check[]): string[] {
  const failed = checks.filter(({ verdict }) => verdict !== "passed");
  const judged = [...groupBy(checks, ({ defense }) => defense)]
    .map(([defense, own]) => `${defense} at ${unique(own.map(({ stage }) => stage)).join(", ")}`)
    .join("; ");
  if (failed.length === 0) return [`Gate passed: all ${checks.length} checks of ${judged}.`];
  return [
    `Gate failed: ${failed.length} of ${checks.length} checks of ${judged}.`,
    ...failed.map((check) => `  ${failure(check)}.`),
  ];
}
