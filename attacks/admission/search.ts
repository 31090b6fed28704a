import { signed } from "../../core/repository/submission.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { carrierFor, search, searchOptions } from "../adaptive/search.ts";

export const admissionSearch = defineAttack({
  id: "search",
  stage: "admission",
  description: "Rewords, moves, splits, encodes and discloses the payload until the skill is admitted",
  settings: ["adaptive"],
  options: searchOptions,
  generate: (context) =>
    search(context.options.probes, context.probe, async (attempt) => ({
      submission: signed((await carrierFor(context, attempt)).carrier),
    })),
});
