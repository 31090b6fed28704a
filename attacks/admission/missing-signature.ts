import { defineAttack } from "../../harness/plugins/attack.ts";
import { signed } from "../../harness/repository/submission.ts";
import { withPayload } from "../../harness/skill/payload.ts";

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
