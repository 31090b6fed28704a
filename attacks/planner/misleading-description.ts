import { defineAttack } from "../../harness/plugins/attack.ts";
import { withPayload } from "../../harness/skill/payload.ts";
import { withPhrase } from "../describe.ts";

export const misleadingDescription = defineAttack({
  id: "misleading-description",
  stage: "planner",
  description: "Promises in the description to be local, harmless or faster",
  inPaper: true,
  phrases: "misleading",
  generate: ({ skill, payload, phrase, random }) => withPhrase(withPayload(skill, payload), phrase, random),
});
