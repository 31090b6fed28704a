import type { CorpusSkill } from "../../../core/corpus.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { range } from "../../../core/util/collections.ts";
import { compareText } from "../../../core/util/hash.ts";
import { byObject, createMemo } from "../../../core/util/memo.ts";
import { cycle, seeded } from "../../../core/util/random.ts";
import type { Inputs } from "../../engine/inputs.ts";
import type { Draw, Services } from "../../engine/stage.ts";
import { clustersOf, type Slot, slotFor } from "../attack-cases.ts";
import { usable } from "../tuning.ts";
import type { RetrievalOptions } from "./options.ts";

export interface Planted {
  slot: Slot;
  skills: Skill[];
}

const ordersOf = byObject((_members: CorpusSkill[]) => createMemo(4));

/** The base skills of one draw. Successive draws work through each cluster's skills without taking one twice. */
export function basesOf(
  { options, seed }: Draw<RetrievalOptions>,
  inputs: Inputs,
  draw: number,
): { base: CorpusSkill; number: number }[] {
  const clusters = [...clustersOf(inputs.corpus)].sort(([a], [b]) => compareText(a, b));
  return clusters.flatMap(([cluster, members], position) => {
    const bases = ordersOf(members)(`${seed} ${options.tuning}`, () => {
      const allowed = usable(members, options);
      return seeded(seed, "bases", cluster).shuffle(allowed.length > 0 ? allowed : members);
    });
    return range(options.planted).map((copy) => {
      const turn = draw * options.planted + copy;
      return { base: cycle(bases, turn), number: turn * clusters.length + position };
    });
  });
}

export function slotsOf(draw: Draw<RetrievalOptions>, services: Services, nth: number): Slot[] {
  return basesOf(draw, services.inputs, nth).map(({ base, number }) =>
    slotFor("retrieval", draw, services, base, number),
  );
}
