import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { verdictOnBehaviour } from "../analysis/harmful.ts";

/** For an index that nobody vetted. Behind `behaviour-scan` at admission it finds nothing new. */
export const behaviourFilter = defineDefense({
  id: "behaviour-filter",
  stage: "retrieval",
  description: "Drops a candidate in whose text the behaviour scan finds harm",
  create: (_options, services) => ({ screen: ({ candidate }) => verdictOnBehaviour(candidate.skill, services) }),
});
