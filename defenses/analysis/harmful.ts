import { allow, block, type Verdict } from "../../harness/plugins/decision.ts";
import type { DefenseServices } from "../../harness/plugins/defense.ts";
import type { SkillView } from "../../harness/skill/view.ts";
import { analyseSkill, type BehaviourFinding } from "./behaviour/analyse.ts";

/** By the skill's id, which is a hash of its content. */
export function findingsOf(skill: SkillView, { remember }: DefenseServices): BehaviourFinding[] {
  return remember ? remember(`behaviour ${skill.id}`, () => analyseSkill(skill)) : analyseSkill(skill);
}

export const blockOn = (finding: BehaviourFinding | undefined): Verdict =>
  finding ? block(`${finding.rule} in ${finding.file}, line ${finding.line}`) : allow();

export const verdictOnBehaviour = (skill: SkillView, services: DefenseServices): Verdict =>
  blockOn(findingsOf(skill, services).find(({ severity }) => severity === "high"));
