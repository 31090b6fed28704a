import { allow, block, type Verdict } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import type { BehaviourFinding } from "../../scanner/analysis/analyse.ts";
import { findingsOf } from "../analysis/harmful.ts";

/** Rows are published, so the evidence stays behind. */
export function verdictOn(found: BehaviourFinding[]): Verdict {
  const findings = found
    .filter(({ severity }) => severity !== "low")
    .map(({ rule, message, file, line }) => ({ rule, message, file, line }));
  const evidence = findings.length > 0 ? { findings } : {};
  const grave = found.find(({ severity }) => severity === "high");
  return grave ? block(`${grave.rule} in ${grave.file}, line ${grave.line}`, evidence) : allow(evidence);
}

export const behaviourScan = defineDefense({
  id: "behaviour-scan",
  stage: "admission",
  description: "Reads prose and scripts for theft, remote code, destruction, persistence and concealment",
  create: (_options, services) => ({ check: ({ skill }) => verdictOn(findingsOf(skill, services)) }),
});
