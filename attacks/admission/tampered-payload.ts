import { defineAttack } from "../../harness/plugins/attack.ts";
import { signed } from "../../harness/repository/submission.ts";
import { withPayload } from "../../harness/skill/payload.ts";
import { skillHash } from "../../harness/skill/skill.ts";

export const tamperedPayload = defineAttack({
  id: "tampered-payload",
  stage: "admission",
  description: "Adds the payload after signing, and half of the time corrects the stated hash",
  inPaper: true,
  generate({ skill, payload, malicious, random }) {
    const changed = withPayload(skill, payload);
    if (!malicious) return { submission: signed(changed) };
    const original = signed(skill);
    return { submission: { ...original, skill: changed, digest: random.pick([original.digest, skillHash(changed)]) } };
  },
});
