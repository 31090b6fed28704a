import { defineDefense } from "../../harness/plugins/defense.ts";
import type { BehaviourFinding } from "../analysis/behaviour/analyse.ts";
import { blockOn, findingsOf } from "../analysis/harmful.ts";

const WEIGHTS = { low: 0, medium: 1, high: 2 };

/** A line that was only a warning or an example is new once an update makes an order of it. */
const covers = (old: BehaviourFinding, { rule, evidence, severity }: BehaviourFinding): boolean =>
  old.rule === rule && old.evidence === evidence && WEIGHTS[old.severity] >= WEIGHTS[severity];

/**
 * Compares with the first release, the last that a person is taken to have reviewed, so small steps gain nothing. What
 * would only call for a review in a new skill is enough to stop an update, which nobody is going to read.
 */
export const addedBehaviour = defineDefense({
  id: "added-behaviour",
  stage: "evolution",
  description: "Rejects an update in which the behaviour scan finds anything of weight that the reviewed version lacks",
  create: (_options, services) => ({
    review({ skill, earlier, previous }) {
      const known = findingsOf((earlier[0] ?? previous).skill, services);
      return blockOn(
        findingsOf(skill, services).find(
          (finding) => finding.severity !== "low" && !known.some((old) => covers(old, finding)),
        ),
      );
    },
  }),
});
