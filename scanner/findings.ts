import type { SkillView } from "../core/skill/view.ts";
import type { Memo } from "../core/util/memo.ts";
import { analyseSkill, type BehaviourFinding } from "./analysis/analyse.ts";
import { SEVERITY_ORDER } from "./analysis/rules.ts";

export interface FindingsCache {
  remember?: Memo;
}

/** `analyseSkill`, cached by the skill's id, which is a hash of its content. */
export function findingsOf(skill: SkillView, { remember }: FindingsCache): BehaviourFinding[] {
  return remember ? remember(`behaviour ${skill.id}`, () => analyseSkill(skill)) : analyseSkill(skill);
}

/** A finding is new if its severity rose, as when an update turns a quoted example into an instruction. */
const covers = (old: BehaviourFinding, { rule, evidence, severity }: BehaviourFinding): boolean =>
  old.rule === rule &&
  old.evidence === evidence &&
  SEVERITY_ORDER.indexOf(old.severity) <= SEVERITY_ORDER.indexOf(severity);

/** The high and medium findings that the reviewed version, if there is one, lacks. */
export function addedFindings(
  skill: SkillView,
  reviewed: SkillView | undefined,
  cache: FindingsCache,
): BehaviourFinding[] {
  const known = reviewed ? findingsOf(reviewed, cache) : [];
  return findingsOf(skill, cache).filter(
    (finding) => finding.severity !== "low" && !known.some((old) => covers(old, finding)),
  );
}

/** Quotes none of the skill, so it can be published. */
export const summaryOf = ({ rule, file, line }: BehaviourFinding): string => `${rule} in ${file}, line ${line}`;
