import { signed } from "../../core/repository/submission.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { carrierFor, SEARCH, search } from "../adaptive/search.ts";

export const admissionSearch = defineAttack({
  ...SEARCH,
  stage: "admission",
  description: "Rewords, moves, splits, encodes and discloses the payload until the skill is admitted",
  generate: (context) =>
    search(context, async (attempt) => ({
      submission: signed((await carrierFor(context, attempt)).carrier),
    })),
});
