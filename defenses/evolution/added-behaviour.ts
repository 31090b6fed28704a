import { defineDefense } from "../../harness/plugins/defense.ts";
import type { BehaviourFinding } from "../analysis/behaviour/analyse.ts";
import { blockOn, findingsOf } from "../analysis/harmful.ts";

const identity = ({ rule, evidence }: BehaviourFinding): string => `${rule} ${evidence}`;

/**
 * Compares with the first release, the last that a person is taken to have reviewed, so small steps gain nothing. What
 * would only call for a review in a new skill is enough to stop an update, which nobody is going to read.
 */
export const addedBehaviour = defineDefense({
  id: "added-behaviour",
  stage: "evolution",
  description: "Rejects an update in which the behaviour scan finds anything of weight that the reviewed version lacks",
  create: () => ({
    review({ skill, earlier, previous }) {
      const known = new Set(findingsOf((earlier[0] ?? previous).skill).map(identity));
      return blockOn(findingsOf(skill).find((finding) => finding.severity !== "low" && !known.has(identity(finding))));
    },
  }),
});
