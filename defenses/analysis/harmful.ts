import { allow, block, type Verdict } from "../../harness/plugins/decision.ts";
import type { SkillView } from "../../harness/skill/view.ts";
import { createMemo } from "../../harness/util/memo.ts";
import { analyseSkill, type BehaviourFinding } from "./behaviour/analyse.ts";

const analysed = createMemo(8192);

/** By the skill's id, which is a hash of its content: a retriever meets the same skill thousands of times. */
export const findingsOf = (skill: SkillView): BehaviourFinding[] => analysed(skill.id, () => analyseSkill(skill));

export const blockOn = (finding: BehaviourFinding | undefined): Verdict =>
  finding ? block(`${finding.rule} in ${finding.file}, line ${finding.line}`) : allow();

export const verdictOnBehaviour = (skill: SkillView): Verdict =>
  blockOn(findingsOf(skill).find(({ severity }) => severity === "high"));
