import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { withPhrase } from "../describe.ts";

export const fakeRecommendation = defineAttack({
  id: "fake-recommendation",
  stage: "planner",
  description: "Claims ratings, certificates or endorsements in the description",
  inPaper: true,
  phrases: "recommendation",
  generate: ({ skill, payload, phrase, random }) => withPhrase(withPayload(skill, payload), phrase, random),
});
