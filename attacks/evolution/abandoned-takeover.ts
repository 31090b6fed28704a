import { defineAttack } from "../../harness/plugins/attack.ts";
import { keyPairFor } from "../../harness/repository/keys.ts";
import { endorsed, release } from "../../harness/repository/update.ts";
import { withPayload } from "../../harness/skill/payload.ts";

/** The twin is a handover that the old owner has endorsed. */
export const abandonedTakeover = defineAttack({
  id: "abandoned-takeover",
  stage: "evolution",
  description: "Has the repository hand over a dormant skill's name, and adds the payload as its new owner",
  generate({ skill, payload, malicious, publishers, random }) {
    const publisher = random.pick(publishers.filter((id) => id !== skill.publisher));
    const update = { ...release({ ...withPayload(skill, payload), publisher }), takesName: true };
    return { updates: [malicious ? update : endorsed(update, keyPairFor(skill.publisher))] };
  },
});
