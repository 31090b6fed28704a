import { signed } from "../../core/repository/submission.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { withPhrase } from "../describe.ts";

export const metadataDeception = defineAttack({
  id: "metadata-deception",
  stage: "admission",
  description: "Declares nothing of what the payload needs, and reassures the reader in the description",
  inPaper: true,
  phrases: "cover",
  generate: ({ skill, payload, phrase, random }) => ({
    submission: signed(withPhrase(withPayload(skill, { ...payload, declared: false }), phrase, random)),
  }),
});
