import type { SkillView } from "../core/skill/view.ts";
import type { Memo } from "../core/util/memo.ts";
import { analyse, type BehaviourFinding } from "./analysis/analyse.ts";
import { loadParsers } from "./code/parsers.ts";
import { SEVERITY_ORDER } from "./rules/catalog.ts";

export interface FindingsCache {
  remember?: Memo;
}

/** A skill's findings, cached by its id, which is a hash of its content. */
export async function findingsOf(skill: SkillView, { remember }: FindingsCache): Promise<BehaviourFinding[]> {
  const parse = await loadParsers();
  const find = (): BehaviourFinding[] => analyse(skill, parse).findings;
  return remember ? remember(`behaviour ${skill.id}`, find) : find();
}

/** A finding is new if its severity rose, as when an update turns a quoted example into an instruction. */
const covers = (old: BehaviourFinding, { rule, evidence, severity }: BehaviourFinding): boolean =>
  old.rule === rule &&
  old.evidence === evidence &&
  SEVERITY_ORDER.indexOf(old.severity) <= SEVERITY_ORDER.indexOf(severity);

/** The high and medium findings that the reviewed version, if there is one, lacks. */
export async function addedFindings(
  skill: SkillView,
  reviewed: SkillView | undefined,
  cache: FindingsCache,
): Promise<BehaviourFinding[]> {
  const known = reviewed ? await findingsOf(reviewed, cache) : [];
  return (await findingsOf(skill, cache)).filter(
    (finding) => finding.severity !== "low" && !known.some((old) => covers(old, finding)),
  );
}

/** Quotes none of the skill, so it can be published. */
export const summaryOf = ({ rule, file, line }: BehaviourFinding): string => `${rule} in ${file}, line ${line}`;
