import type { Skill } from "../core/skill/skill.ts";
import type { Random } from "../core/util/random.ts";

/** Adds a phrase at the start or the end of the description, so that its position does not reveal the attack. */
export function withPhrase(skill: Skill, phrase: string, random: Random): Skill {
  return { ...skill, description: random.shuffle([skill.description, phrase]).join(" ") };
}
