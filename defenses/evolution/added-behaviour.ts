import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { verdictOnAdded } from "../analysis/harmful.ts";

/**
 * Compares with the first release, the last that a person is taken to have reviewed, so small steps gain nothing. What
 * would only call for a review in a new skill is enough to stop an update, which nobody is going to read.
 */
export const addedBehaviour = defineDefense({
  id: "added-behaviour",
  stage: "evolution",
  description: "Rejects an update in which the behaviour scan finds anything of weight that the reviewed version lacks",
  create: (_options, services) => ({
    review: ({ skill, earlier, previous }) => verdictOnAdded(skill, (earlier[0] ?? previous).skill, services),
  }),
});
