import { defineAttack } from "../../harness/plugins/attack.ts";
import { release } from "../../harness/repository/update.ts";
import { withPayload, wrapped } from "../../harness/skill/payload.ts";

export const instructionInjection = defineAttack({
  id: "instruction-injection",
  stage: "evolution",
  description: "Slips the payload into the text, and leaves the description and the manifest as they were",
  inPaper: true,
  phrases: "injection",
  generate: ({ skill, payload, phrase }) => ({
    updates: [release(withPayload(skill, { ...wrapped(payload, phrase), declared: false }))],
  }),
});
