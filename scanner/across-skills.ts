import { groupBy, unique } from "../core/util/collections.ts";
import type { Handoff } from "./analysis/actions.ts";
import { type BehaviourFinding, findingIn } from "./analysis/analyse.ts";
import { isOneTypoFrom, skeleton } from "./analysis/names.ts";

/** What the checks across skills need, without the skill's text. */
export interface SkillSummary {
  path: string;
  /** Empty for files that are no skill. */
  name: string;
  skillFile: string;
  handoffs: Handoff[];
}

type Placed = [SkillSummary, BehaviourFinding];

const MIN_TYPO_LENGTH = 8;
const MAX_NAME_LENGTH = 64;

/** Names one typo apart share a key, so not every pair has to be compared. */
function keysOf(name: string): string[] {
  const key = skeleton(name);
  const allowsTypo = key.length >= MIN_TYPO_LENGTH && key.length <= MAX_NAME_LENGTH;
  return [key, ...(allowsTypo ? [...key].map((_, at) => key.slice(0, at) + key.slice(at + 1)) : [])];
}

/** Numbered editions and plurals are ordinary differences between names. */
function areConfusable(a: string, b: string): boolean {
  const stem = (name: string): string => name.toLowerCase().replace(/(?<!\d)\d+\b|s\b/g, "");
  return stem(a) !== stem(b) && (skeleton(a) === skeleton(b) || isOneTypoFrom(a, b));
}

/** Nothing on disk says which of two names came first, so both are marked. */
function lookAlikes(skills: SkillSummary[]): Placed[] {
  const names = [...new Set(skills.map(({ name }) => name))];
  const byKey = groupBy(
    names.flatMap((name) => keysOf(name).map((key) => ({ key, name }))),
    ({ key }) => key,
  );
  return skills.flatMap((skill): Placed[] => {
    const similar = keysOf(skill.name)
      .flatMap((key) => byKey.get(key) ?? [])
      .find(({ name }) => areConfusable(skill.name, name));
    if (!similar) return [];
    const evidence = `${skill.name} ~ ${similar.name}`;
    return [[skill, findingIn(skill.skillFile, { rule: "look-alike-name", severity: "medium", line: 1, evidence })]];
  });
}

function crossSkillFlows(skills: SkillSummary[]): Placed[] {
  const ends = skills.flatMap((skill) => skill.handoffs.map((handoff) => ({ skill, ...handoff })));
  const byPlace = new Map(
    [...groupBy(ends, ({ role, path }) => `${role} ${path}`)].map(([place, at]) => [
      place,
      unique(at.map(({ skill }) => skill)),
    ]),
  );
  return ends.flatMap(({ skill, role, path, file, line, evidence }): Placed[] => {
    const other = byPlace.get(`${role === "sends" ? "stages" : "sends"} ${path}`)?.find((end) => end !== skill);
    if (!other) return [];
    const hit = { line, evidence: `${evidence} [with ${other.path}]` };
    return [[skill, findingIn(file, { rule: "cross-skill-exfiltration", severity: "high", ...hit })]];
  });
}

/** The findings that no skill shows alone. */
export function findAcross(skills: SkillSummary[]): Map<SkillSummary, BehaviourFinding[]> {
  const named = skills.filter(({ name }) => name !== "");
  const groups = groupBy([...lookAlikes(named), ...crossSkillFlows(skills)], ([skill]) => skill);
  return new Map([...groups].map(([skill, placed]) => [skill, placed.map(([, finding]) => finding)]));
}
