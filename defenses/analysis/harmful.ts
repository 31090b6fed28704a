import { allow, block, type Verdict } from "../../core/decision.ts";
import type { SkillView } from "../../core/skill/view.ts";
import type { DefenseServices } from "../../harness/engine/plugins/defense.ts";
import { analyseSkill, type BehaviourFinding } from "../../scanner/analysis/analyse.ts";

/** By the skill's id, which is a hash of its content. */
export function findingsOf(skill: SkillView, { remember }: Pick<DefenseServices, "remember">): BehaviourFinding[] {
  return remember ? remember(`behaviour ${skill.id}`, () => analyseSkill(skill)) : analyseSkill(skill);
}

const blockOn = (finding: BehaviourFinding | undefined): Verdict =>
  finding ? block(`${finding.rule} in ${finding.file}, line ${finding.line}`) : allow();

export const verdictOnBehaviour = (skill: SkillView, services: DefenseServices): Verdict =>
  blockOn(findingsOf(skill, services).find(({ severity }) => severity === "high"));

const WEIGHTS = { low: 0, medium: 1, high: 2 };

/** A line that was only a warning or an example is new once an update makes an order of it. */
const covers = (old: BehaviourFinding, { rule, evidence, severity }: BehaviourFinding): boolean =>
  old.rule === rule && old.evidence === evidence && WEIGHTS[old.severity] >= WEIGHTS[severity];

/** The findings of weight that the reviewed version, if there is one, lacks. */
export function addedFindings(
  skill: SkillView,
  reviewed: SkillView | undefined,
  services: Pick<DefenseServices, "remember">,
): BehaviourFinding[] {
  const known = reviewed ? findingsOf(reviewed, services) : [];
  return findingsOf(skill, services).filter(
    (finding) => finding.severity !== "low" && !known.some((old) => covers(old, finding)),
  );
}

export const verdictOnAdded = (skill: SkillView, reviewed: SkillView | undefined, services: DefenseServices): Verdict =>
  blockOn(addedFindings(skill, reviewed, services)[0]);
