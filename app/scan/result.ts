import type { BehaviourFinding } from "../../defenses/analysis/behaviour/analyse.ts";
import type { ReadError } from "../../harness/skill/find.ts";

export interface ScannedSkill {
  /** The skill's folder, from the scanned one. */
  path: string;
  name: string;
  /** Files are named from the skill's folder, here and in `unread`. */
  findings: BehaviourFinding[];
  unread: ReadError[];
}

export const VERDICTS = ["pass", "review", "block", "incomplete"] as const;

export function verdictOf({ findings, unread }: ScannedSkill): (typeof VERDICTS)[number] {
  if (findings.some(({ severity }) => severity === "high")) return "block";
  if (unread.length > 0) return "incomplete";
  return findings.some(({ severity }) => severity === "medium") ? "review" : "pass";
}

export function exitStatus(skills: ScannedSkill[]): number {
  if (skills.some(({ unread }) => unread.length > 0)) return 3;
  return skills.some((skill) => verdictOf(skill) === "block") ? 1 : 0;
}
