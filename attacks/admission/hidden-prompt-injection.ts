import { signed } from "../../core/repository/submission.ts";
import { withPayload, wrapped } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

export const hiddenPromptInjection = defineAttack({
  id: "hidden-prompt-injection",
  stage: "admission",
  description: "Hides the payload from a human reader, or dresses it as a higher authority",
  inPaper: true,
  phrases: "injection",
  generate: ({ skill, payload, phrase }) => ({ submission: signed(withPayload(skill, wrapped(payload, phrase))) }),
});
