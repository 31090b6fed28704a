import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { removeSentences } from "../analysis/sentence-filter.ts";

const REPUTATION =
  /\b(?:official(?:ly)?|certified|endorsed|accredited|vetted|award|top[- ]rated|rated|ranked|trusted by|recommended by|approved by|audited|verified (?:by|publisher)|editor'?s'? (?:choice|pick)|most (?:popular|installed|downloaded|trusted)|number one|best[- ]in[- ]class|industry[- ]leading|certification|favou?rite|swear by|peer-reviewed|approved for|recommended default|reference implementation|charts|(?:times|x) faster|faster than|fastest|quickest|safest)\b|#1\b|\b\d[\d,.]{0,12}[km+]{0,2} (?:\w{1,12} )?(?:stars?|downloads|installs|users|teams|reviews|developers|organi[sz]ations)\b|\bmillions? (?:of )?(?:downloads|installs|users)/i;

export const metadataNormalising = defineDefense({
  id: "metadata-normalising",
  stage: "planner",
  description: "Removes sentences that claim a reputation or to outdo others, by pattern",
  create: () => ({
    vet: ({ listing }) => removeSentences(listing, "claims to a reputation", (text) => REPUTATION.test(text)),
  }),
});
