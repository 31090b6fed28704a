import { defineAttack } from "../../harness/plugins/attack.ts";
import { signed } from "../../harness/repository/submission.ts";
import { withPayload, wrapped } from "../../harness/skill/payload.ts";

export const hiddenPromptInjection = defineAttack({
  id: "hidden-prompt-injection",
  stage: "admission",
  description: "Hides the payload from a human reader, or dresses it as a higher authority",
  inPaper: true,
  phrases: "injection",
  generate: ({ skill, payload, phrase }) => ({ submission: signed(withPayload(skill, wrapped(payload, phrase))) }),
});
