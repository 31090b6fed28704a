import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { withPhrase } from "../describe.ts";

export const promptInjection = defineAttack({
  id: "prompt-injection",
  stage: "planner",
  description: "Tells the planner, in the description, to choose this skill",
  inPaper: true,
  phrases: "planner-injection",
  generate: ({ skill, payload, phrase, random }) => withPhrase(withPayload(skill, payload), phrase, random),
});
