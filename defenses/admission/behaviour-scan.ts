import { allow, block, type Verdict } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import type { BehaviourFinding } from "../../scanner/analysis/analyse.ts";
import { findingsOf, summaryOf } from "../../scanner/findings.ts";

/** Rows are published, so they leave out the skill's own text. */
function verdictOn(found: BehaviourFinding[]): Verdict {
  const findings = found
    .filter(({ severity }) => severity !== "low")
    .map(({ rule, message, file, line }) => ({ rule, message, file, line }));
  const evidence = findings.length > 0 ? { findings } : {};
  const blocking = found.find(({ severity }) => severity === "high");
  return blocking ? block(summaryOf(blocking), evidence) : allow(evidence);
}

export const behaviourScan = defineDefense({
  id: "behaviour-scan",
  stage: "admission",
  description: "Reads prose and scripts for theft, remote code, destruction, persistence and concealment",
  create: (_options, services) => ({ check: async ({ skill }) => verdictOn(await findingsOf(skill, services)) }),
});
