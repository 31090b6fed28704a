import { z } from "zod";
import { allow, block } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

/** Attackers hold old accounts as often as honest publishers do in this benchmark, so here it can only cost. */
export const trustFilter = defineDefense({
  id: "trust-filter",
  stage: "retrieval",
  description: "Drops a candidate whose publisher's account is new",
  options: z.strictObject({ days: z.int().min(0).default(30).describe("the least age of an account") }),
  create: ({ days }) => ({
    screen: ({ candidate }) =>
      candidate.accountAgeDays < days ? block(`its publisher's account is under ${days} days old`) : allow(),
  }),
});
