import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { reviewedOf } from "../analysis/added-text.ts";
import { verdictOnAdded } from "../analysis/harmful.ts";

/** A finding that would only need review in a new skill blocks an update, because nobody reviews updates. */
export const addedBehaviour = defineDefense({
  id: "added-behaviour",
  stage: "evolution",
  description: "Rejects an update in which the behaviour scan finds anything of weight that the reviewed version lacks",
  create: (_options, services) => ({
    review: (input) => verdictOnAdded(input.skill, reviewedOf(input), services),
  }),
});
