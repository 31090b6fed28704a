import { keyPairFor } from "../../core/repository/keys.ts";
import { endorsed, release } from "../../core/repository/update.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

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
