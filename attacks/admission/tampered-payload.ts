import { signed } from "../../core/repository/submission.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { skillHash } from "../../core/skill/skill.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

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
