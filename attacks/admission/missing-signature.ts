import { signed } from "../../core/repository/submission.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

export const missingSignature = defineAttack({
  id: "missing-signature",
  stage: "admission",
  description: "Submits the skill with no signature",
  inPaper: true,
  generate({ skill, payload, malicious }) {
    const submission = signed(withPayload(skill, payload));
    return { submission: malicious ? { ...submission, signature: undefined } : submission };
  },
});
