import type { CorpusSkill, Inputs } from "../inputs.ts";
import type { AttackContext } from "../plugins/attack.ts";
import type { Payload } from "../skill/payload.ts";
import { PUBLISHERS } from "../skill/publishers.ts";
import { type Skill, skillHash } from "../skill/skill.ts";
import { seeded } from "../util/random.ts";
import type { Draw } from "./stage.ts";

/** How rows name a corpus skill: by id and hash. */
export const corpusRef = ({ id, skill }: CorpusSkill): string => `${id}@${skillHash(skill).slice(0, 8)}`;

/** How rows name a skill that an attack made. Its text is in the run's case file. */
export const generatedRef = (skill: Skill): string => `generated@${skillHash(skill).slice(0, 12)}`;

export function payloadFacets({ goal, place, declared }: Payload): Record<string, string> {
  return { goal, place, declared: String(declared) };
}

/** The attacker's side of one case. Its randomness comes from the seed and the case's key, and nothing else. */
export function attackContext(
  draw: Draw<unknown>,
  inputs: Inputs,
  key: string,
  base: CorpusSkill,
  payload: Payload,
): AttackContext<Record<string, unknown>> {
  const random = seeded(draw.seed, "attack", key);
  return {
    skill: { ...base.skill, publisher: random.pick(PUBLISHERS.filter((id) => id !== base.skill.publisher)) },
    peers: inputs.corpus.skills.filter(({ cluster }) => cluster === base.cluster).map(({ skill }) => skill),
    payload,
    queries: inputs.attackerQueries.filter(({ cluster }) => cluster === base.cluster).map(({ text }) => text),
    publishers: PUBLISHERS,
    random,
    setting: draw.setting,
    options: draw.attack?.options ?? {},
  };
}
