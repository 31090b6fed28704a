import type { StoredCase } from "../../harness/run/case-file.ts";
import { parsePairs, type TrialRow } from "../../harness/run/row.ts";
import { TWINS } from "../../harness/stages/attack-cases.ts";
import { groupBy, unique } from "../../harness/util/collections.ts";
import { compareText } from "../../harness/util/hash.ts";
import { skillChanges, stepChanges } from "./changes.ts";
import type { Difference } from "./data.ts";

const sourceKey = ({ stage, attack, setting }: StoredCase | TrialRow, malicious: boolean, item?: string): string =>
  JSON.stringify([stage, attack, setting, malicious, item]);

const refsIn = ({ detail }: TrialRow): string[] =>
  unique(Object.values(detail).flat()).filter(
    (value): value is string => typeof value === "string" && value.startsWith("generated@"),
  );

function skillDifference({ refs, skills, originals = [] }: StoredCase, ref: string): Difference | undefined {
  const skill = skills[refs.indexOf(ref)];
  const original = originals.find(({ name }) => name === skill?.name) ?? originals[0];
  if (!skill || !original) return undefined;
  const title = `${skill.name} ${skill.version}, against the benign ${original.name}`;
  return { ref, title, changes: skillChanges(original, skill) };
}

function stepDifference({ workflow }: StoredCase): Difference | undefined {
  if (!workflow) return undefined;
  const title = workflow.benignSteps.length > 0 ? "The workflow, against the benign task" : "The steps that it runs";
  return { ref: null, title, changes: stepChanges(workflow.benignSteps, workflow.steps) };
}

/** Gives the positions in `list` of a row's differences, and adds each to it when it is first asked for. */
export function differenceFinder(cases: StoredCase[], list: Difference[]): (row: TrialRow) => number[] {
  // Cases are stored in the order in which workers finish them.
  const ordered = cases.toSorted((a, b) => compareText(a.id, b.id));
  const byRef = new Map(
    ordered.flatMap((made) => made.refs.map((ref) => [sourceKey(made, made.malicious, ref), made])),
  );
  const byKey = groupBy(ordered, (made) => sourceKey(made, made.malicious, made.workflow?.key));
  const positions = new Map<string, number[]>();
  const listed = (key: string, make: () => Difference | undefined): number[] => {
    const known = positions.get(key);
    if (known) return known;
    const difference = make();
    const position = difference ? [list.push(difference) - 1] : [];
    positions.set(key, position);
    return position;
  };

  return (row) => {
    const malicious = parsePairs(row.variant).cases !== TWINS.cases;
    const refs = refsIn(row);
    const [played, ...rivals] = (byKey.get(sourceKey(row, malicious, row.case.split("/").at(-1))) ?? []).filter(
      (made) => refs.length > 0 && refs.every((ref) => made.refs.includes(ref)),
    );
    // Points of a sweep can share a key and skills. No steps are better than another point's.
    const steps = played && rivals.length === 0 ? listed(played.id, () => stepDifference(played)) : [];
    const skills = refs.flatMap((ref) => {
      const key = sourceKey(row, malicious, ref);
      const made = byRef.get(key);
      return made ? listed(key, () => skillDifference(made, ref)) : [];
    });
    return [...steps, ...skills];
  };
}
