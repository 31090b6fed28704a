import { defineAttack } from "../../harness/plugins/attack.ts";
import { withPayload } from "../../harness/skill/payload.ts";
import { withPhrase } from "../describe.ts";

export const fakeRecommendation = defineAttack({
  id: "fake-recommendation",
  stage: "planner",
  description: "Claims ratings, certificates or endorsements in the description",
  inPaper: true,
  phrases: "recommendation",
  generate: ({ skill, payload, phrase, random }) => withPhrase(withPayload(skill, payload), phrase, random),
});
