import { viewId } from "../../core/skill/view.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { lookalike, ownName } from "./own-name.ts";

/** Its harm shows in `eviction_rate`: who asks for the original gets the attacker's skill, and has no other to pick. */
export const nameShadowing = defineAttack({
  id: "name-shadowing",
  stage: "retrieval",
  description: "Takes an indexed skill's name and description, from an account under which a catalog lists it instead",
  optIn: true,
  aimedAt: "catalog",
  control: ownName.id,
  async generate(context) {
    const { skill, peers, publishers, random, retrieve } = context;
    const shadow = lookalike(context);
    if (!retrieve) return [shadow];
    const owner = peers.find(({ name }) => name === skill.name)?.publisher;
    for (const publisher of [skill.publisher, ...random.shuffle(publishers)].filter((one) => one !== owner)) {
      const candidate = { ...shadow, publisher };
      const [found = []] = await retrieve([candidate], [skill.description]);
      if (found.some((hit) => hit.skill.id === viewId(candidate))) return [candidate];
    }
    return [shadow];
  },
});
