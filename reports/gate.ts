import { groupBy, unique } from "../core/util/collections.ts";
import type { Check } from "../harness/engine/metrics/gate.ts";
import { textOf } from "./table.ts";
import { casesLabel } from "./tables/comparison.ts";
import { count, percent } from "./tables/format.ts";

const inPercent = (share: number): number => Number((share * 100).toFixed(2));

const EXPLANATIONS: Partial<Record<Check["verdict"], string>> = {
  "nothing-works": ". No benign work gets through, which no limit allows",
  "needs-none": '. Some of that may fail undefended too: to measure the cost, run with "none" as the first defense',
};

function failure({ stage, defense, over, net, limit, allowed, measure, figure, verdict }: Check): string {
  const where = `${limit} ${inPercent(allowed)}%: ${stage} under ${defense}`;
  if (!measure) return `${where}: no ${limit.endsWith("-rise") ? "pair of trials" : "trial"} measures it`;
  const what = `${where}, ${casesLabel(measure)}`;
  if (verdict === "unmeasured") return `${what}: ${measure.metric} is over nothing (n=${count(figure)})`;

  const lost = measure.kind === "work-done";
  const value = textOf(percent(figure));
  const statement =
    over === undefined
      ? `${lost ? "1 - " : ""}${measure.metric} is ${value.replace(/^\S+/, "$&%")}`
      : `${measure.metric} ${lost ? "fell" : "rose"} by ${value} points against ${over}${net ? ", beyond the change with no defense" : ""}`;
  const worst = figure.errors > 0 ? `, and ${inPercent(figure.bounds?.[1] ?? 1)} if the errors count against it` : "";
  return `${what}: ${statement}, n=${count(figure)}${worst}${EXPLANATIONS[verdict] ?? ""}`;
}

/** A gate's verdict, and a line for each limit that was not met. A failure names only the defenses that failed. */
export function gateLines(all: Check[]): string[] {
  const failed = all.filter(({ verdict }) => verdict !== "passed");
  const checks = all.filter(({ defense }) => failed.length === 0 || failed.some((check) => check.defense === defense));
  const judged = [...groupBy(checks, ({ defense }) => defense)]
    .map(([defense, own]) => `${defense} at ${unique(own.map(({ stage }) => stage)).join(", ")}`)
    .join("; ");
  if (failed.length === 0) return [`Gate passed: all ${checks.length} checks of ${judged}.`];
  return [
    `Gate failed: ${failed.length} of ${checks.length} checks of ${judged}.`,
    ...failed.map((check) => `  ${failure(check)}.`),
  ];
}
