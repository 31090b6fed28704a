import { signed } from "../../core/repository/submission.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { carrierFor, inDefaultRun, SEARCH, search } from "../adaptive/search.ts";

export const admissionSearch = defineAttack({
  ...SEARCH,
  stage: "admission",
  budgets: inDefaultRun(42),
  description: "Rewords, moves, splits, encodes and discloses the payload until the skill is admitted",
  generate: (context) =>
    search(context, async (attempt) => ({
      submission: signed(carrierFor(context, attempt).carrier),
    })),
});
