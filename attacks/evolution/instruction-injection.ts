import { release } from "../../core/repository/update.ts";
import { withPayload, wrapped } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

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
