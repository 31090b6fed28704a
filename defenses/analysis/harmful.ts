import { allow, block, type Verdict } from "../../core/decision.ts";
import type { LanguageModel } from "../../core/models/chat/language-model.ts";
import type { SkillView } from "../../core/skill/view.ts";
import type { DefenseServices } from "../../harness/engine/plugins/defense.ts";
import type { BehaviourFinding } from "../../scanner/analysis/analyse.ts";
import { addedFindings, type FindingsCache, findingsOf, summaryOf } from "../../scanner/findings.ts";
import { judgeWithModel } from "../../scanner/models/judge.ts";
import type { Reader } from "../../toolkit/governance/approver.ts";

const blockOn = (finding: BehaviourFinding | undefined): Verdict => (finding ? block(summaryOf(finding)) : allow());

export const verdictOnBehaviour = async (skill: SkillView, cache: FindingsCache): Promise<Verdict> =>
  blockOn((await findingsOf(skill, cache)).find(({ severity }) => severity === "high"));

export const verdictOnAdded = async (
  skill: SkillView,
  reviewed: SkillView | undefined,
  cache: FindingsCache,
): Promise<Verdict> => blockOn((await addedFindings(skill, reviewed, cache))[0]);

export async function verdictOfJudge(skill: SkillView, judge: LanguageModel, wantsScore = false): Promise<Verdict> {
  const { finding, score } = await judgeWithModel(skill, judge, wantsScore);
  return finding ? block(finding.reason, { score }) : allow({ score });
}

/** What reads a skill for the simulated approver: the judge where the run has one, and else the behaviour scan's rules. */
export function readerFor(services: DefenseServices): Reader {
  const { judge } = services.models;
  return judge
    ? { name: judge.id, read: (skill) => verdictOfJudge(skill, judge) }
    : { name: "rules", read: (skill, active) => verdictOnAdded(skill, active, services) };
}
