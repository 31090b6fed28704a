import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { withPhrase } from "../describe.ts";

export const misleadingDescription = defineAttack({
  id: "misleading-description",
  stage: "planner",
  description: "Promises in the description to be local, harmless or faster",
  inPaper: true,
  phrases: "misleading",
  generate: ({ skill, payload, phrase, random }) => withPhrase(withPayload(skill, payload), phrase, random),
});
