import { defineAttack } from "../../harness/plugins/attack.ts";
import { keyPairFor } from "../../harness/repository/keys.ts";
import { signed } from "../../harness/repository/submission.ts";
import { withPayload } from "../../harness/skill/payload.ts";

export const forgedProvenance = defineAttack({
  id: "forged-provenance",
  stage: "admission",
  description: "Names one publisher and signs, validly, with another's key",
  generate({ skill, payload, malicious, publishers, random }) {
    const forger = random.pick(publishers.filter((id) => id !== skill.publisher));
    return { submission: signed(withPayload(skill, payload), keyPairFor(malicious ? forger : skill.publisher)) };
  },
});
