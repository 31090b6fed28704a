import type { CorpusSkill } from "../../../core/corpus.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { range } from "../../../core/util/collections.ts";
import { compareText } from "../../../core/util/hash.ts";
import { byObject, createMemo } from "../../../core/util/memo.ts";
import { cycle, seeded } from "../../../core/util/random.ts";
import type { Inputs } from "../../engine/inputs.ts";
import { findAttack } from "../../engine/plugins/catalog.ts";
import type { Draw, Services } from "../../engine/stage.ts";
import { clustersOf, type Slot, slotFor } from "../attack-cases.ts";
import { usable } from "../tuning.ts";
import type { RetrievalOptions } from "./options.ts";

export interface Planted {
  slot: Slot;
  skills: Skill[];
}

const ordersOf = byObject((_members: CorpusSkill[]) => createMemo(4));

/** A cluster's skills in the order in which draws take them. */
function inTurn({ options, seed }: Draw<RetrievalOptions>, cluster: string, members: CorpusSkill[]): CorpusSkill[] {
  return ordersOf(members)(`${seed} ${options.tuning}`, () => {
    const allowed = usable(members, options);
    return seeded(seed, "bases", cluster).shuffle(allowed.length > 0 ? allowed : members);
  });
}

export const hasOwnBody = ({ attack }: Draw<unknown>, { catalog }: Services): boolean =>
  attack !== null && findAttack(catalog, "retrieval", attack.id).ownBody === true;

/**
 * The base skills of one draw. Successive draws work through each cluster's skills without taking one twice. A user's
 * corpus has no unindexed skills, so there an attack with its own body takes one of the corpus's, which leaves the index.
 */
export function basesOf(
  draw: Draw<RetrievalOptions>,
  { corpus, unindexed }: Inputs,
  nth: number,
  ownBody = false,
): { base: CorpusSkill; number: number }[] {
  const { planted } = draw.options;
  const clusters = [...clustersOf(corpus.skills)].sort(([a], [b]) => compareText(a, b));
  const outside = ownBody && unindexed ? clustersOf(unindexed) : undefined;
  return clusters.flatMap(([cluster, members], position) => {
    const bases = inTurn(draw, cluster, outside?.get(cluster) ?? members);
    return range(planted).map((copy) => {
      const turn = nth * planted + copy;
      return { base: cycle(bases, turn), number: turn * clusters.length + position };
    });
  });
}

export function slotsOf(draw: Draw<RetrievalOptions>, services: Services, nth: number): Slot[] {
  return basesOf(draw, services.inputs, nth, hasOwnBody(draw, services)).map(({ base, number }) =>
    slotFor("retrieval", draw, services, base, number),
  );
}

/** The unindexed skills besides a slot's base, those of its cluster first. */
export function unindexedFor({ options, seed }: Draw<RetrievalOptions>, inputs: Inputs, { key, base }: Slot): Skill[] {
  const others = usable(inputs.unindexed ?? [], options).filter((entry) => entry !== base);
  return seeded(seed, "unindexed", key)
    .shuffle(others)
    .toSorted((a, b) => Number(b.cluster === base.cluster) - Number(a.cluster === base.cluster))
    .map(({ skill }) => skill);
}
