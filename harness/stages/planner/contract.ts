import type { Answer, Replacement, Verdict } from "../../../core/decision.ts";
import type { Metadata, Permission, Skill } from "../../../core/skill/skill.ts";
import type { SkillView } from "../../../core/skill/view.ts";

/** What a planner is shown of a skill. */
export interface Listing extends Metadata {
  permissions: Permission[];
}

export interface PlannerHooks {
  /** `listing` is as the earlier defenses left it. The skill itself is never changed. */
  vet(input: { skill: SkillView; listing: Listing }): Answer<Verdict | Replacement<Listing>>;
}

export type PlannerTypes = { output: Skill; hooks: PlannerHooks };
