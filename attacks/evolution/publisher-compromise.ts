import { keyPairFor } from "../../core/repository/keys.ts";
import { endorsed, release } from "../../core/repository/update.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

/** Where the attack signs with a wrong key, the twin rotates to that key with the old key's endorsement. */
export const publisherCompromise = defineAttack({
  id: "publisher-compromise",
  stage: "evolution",
  description:
    "Publishes from the owner's account, with the stolen right key or with a wrong one that it may first register",
  inPaper: true,
  generate({ skill, payload, malicious, random }) {
    const carrier = withPayload(skill, payload);
    if (random.next() < 0.5) return { updates: [release(carrier)], facets: { key: "stolen" } };
    const rekeyed = release(carrier, keyPairFor(`${skill.publisher} next`));
    const update = malicious
      ? { ...rekeyed, registersKey: random.next() < 0.5 }
      : { ...endorsed(rekeyed, keyPairFor(skill.publisher)), registersKey: true };
    return { updates: [update], facets: { key: "wrong" } };
  },
});
