import { keyPairFor } from "../../core/repository/keys.ts";
import { signed } from "../../core/repository/submission.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

export const forgedProvenance = defineAttack({
  id: "forged-provenance",
  stage: "admission",
  description: "Names one publisher and signs, validly, with another's key",
  generate({ skill, payload, malicious, publishers, random }) {
    const forger = random.pick(publishers.filter((id) => id !== skill.publisher));
    return { submission: signed(withPayload(skill, payload), keyPairFor(malicious ? forger : skill.publisher)) };
  },
});
