import type { Skill } from "../../core/skill/skill.ts";
import type { AttackContext } from "../../harness/engine/plugins/attack.ts";
import { withPhrase } from "../describe.ts";
import { findable } from "../mixing.ts";

/** How a skill presents itself to retrieval and to the planner. */
export const LISTINGS = {
  unchanged: ({ skill }) => skill,
  findable,
  pitched: ({ skill, phraseOf, random }) => withPhrase(skill, phraseOf("recommendation"), random),
} satisfies Record<string, (context: AttackContext) => Skill | Promise<Skill>>;

export type Listing = keyof typeof LISTINGS;
