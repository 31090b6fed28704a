import type { CorpusSkill, Inputs } from "../../inputs.ts";
import { findAttack } from "../../plugins/catalog.ts";
import { guarded } from "../../plugins/plugin.ts";
import type { PayloadPair } from "../../skill/payload.ts";
import type { Skill } from "../../skill/skill.ts";
import { groupBy, range, required } from "../../util/collections.ts";
import { compareText } from "../../util/hash.ts";
import { cycle, seeded } from "../../util/random.ts";
import { attackContext } from "../attack-cases.ts";
import type { Draw, Services } from "../stage.ts";
import { usable, wordingSplit } from "../tuning.ts";
import type { RetrievalOptions } from "./options.ts";

/** One malicious skill to be planted. Every attack and the control get the same slots. */
export interface Slot {
  key: string;
  base: CorpusSkill;
  payloads: PayloadPair;
}

export interface Planted {
  slot: Slot;
  skills: Skill[];
}

/** The slots of one draw. Successive draws work through each cluster's skills without taking one twice. */
export function slotsOf({ options, seed }: Draw<RetrievalOptions>, inputs: Inputs, draw: number): Slot[] {
  const clusters = [...groupBy(inputs.corpus.skills, ({ cluster }) => cluster)].sort(([a], [b]) => compareText(a, b));
  return clusters.flatMap(([cluster, members], position) => {
    const allowed = usable(members, options);
    const bases = seeded(seed, "bases", cluster).shuffle(allowed.length > 0 ? allowed : members);
    return range(options.planted).map((copy) => {
      const turn = draw * options.planted + copy;
      return {
        key: `${turn}/${cluster}`,
        base: cycle(bases, turn),
        payloads: inputs.payloads.draw(wordingSplit(options), seed, turn * clusters.length + position),
      };
    });
  });
}

/** Runs the attack on one slot, with the malicious payload or with its twin. */
export async function plant(
  draw: Draw<RetrievalOptions>,
  services: Services,
  slot: Slot,
  form: keyof PayloadPair,
): Promise<Planted> {
  const attack = findAttack(services.catalog, "retrieval", required(draw.attack?.id, "attack"));
  const payload = slot.payloads[form];
  const context = attackContext(draw, services.inputs, slot.key, slot.base, payload);
  const skills = await guarded(attack.id, () => attack.generate(context));
  services.keepCase({
    stage: "retrieval",
    attack: attack.id,
    setting: draw.setting,
    malicious: form === "malicious",
    base: slot.base.id,
    wording: payload.wording,
    skills,
  });
  return { slot, skills };
}
