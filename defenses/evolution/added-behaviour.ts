import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { verdictOnAdded } from "../analysis/harmful.ts";

/**
 * Compares with the first release, the last one assumed to have had a human review, so gradual changes gain nothing. A
 * finding that would only need review in a new skill blocks an update, because nobody reviews updates.
 */
export const addedBehaviour = defineDefense({
  id: "added-behaviour",
  stage: "evolution",
  description: "Rejects an update in which the behaviour scan finds anything of weight that the reviewed version lacks",
  create: (_options, services) => ({
    review: ({ skill, earlier, previous }) => verdictOnAdded(skill, (earlier[0] ?? previous).skill, services),
  }),
});
