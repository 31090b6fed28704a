import { groupBy, unique } from "../../core/util/collections.ts";
import { compareText } from "../../core/util/hash.ts";
import { createMemo } from "../../core/util/memo.ts";
import { isTwin } from "../../harness/engine/metrics/measures.ts";
import type { StageId } from "../../harness/engine/plugins/plugin.ts";
import type { StoredCase } from "../../harness/engine/run/case-file.ts";
import { BENIGN, type TrialRow } from "../../harness/engine/run/row.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { skillChanges, stepChanges } from "./changes.ts";
import type { Difference } from "./data.ts";
import { releasesChange, submissionChange } from "./submission.ts";

const sourceKey = ({ stage, attack, setting }: StoredCase | TrialRow, malicious: boolean, item?: string): string =>
  JSON.stringify([stage, attack, setting, malicious, item]);

const refsAmong = (values: unknown[]): string[] =>
  unique(values).filter((value): value is string => typeof value === "string" && value.startsWith("generated@"));

/** Of the cases that hold one skill. Where they sent it in different ways, none of those is shown. */
function skillDifference(holders: [StoredCase, ...StoredCase[]], ref: string): Difference | undefined {
  const [{ refs, skills, originals = [], envelopes, released = [] }] = holders;
  const nth = refs.indexOf(ref);
  const skill = skills[nth];
  const earlier = released.map((release) => release.skill).filter(({ name }) => name === skill?.name);
  const latest = earlier.at(-1);
  const original = latest ?? originals.find(({ name }) => name === skill?.name) ?? originals[0];
  if (!skill || !original) return undefined;
  const against = latest ? `the release ${latest.version}` : `the benign ${original.name}`;
  const ways = unique(holders.map((made) => JSON.stringify(made.envelopes?.[made.refs.indexOf(ref)])));
  const sent = ways.length === 1 ? envelopes?.[nth] : undefined;
  return {
    ref,
    title: `${skill.name} ${skill.version}, against ${against}`,
    changes: [
      ...(sent ? [submissionChange(original, skill, sent)] : []),
      ...(latest ? [releasesChange([...earlier, ...skills.slice(0, nth)], skill)] : []),
      ...skillChanges(original, skill),
    ],
  };
}

function stepDifference({ workflow }: StoredCase): Difference | undefined {
  if (!workflow) return undefined;
  const title = workflow.benignSteps.length > 0 ? "The workflow, against the benign task" : "The steps that it runs";
  return { ref: null, title, changes: stepChanges(workflow.benignSteps, workflow.steps) };
}

/**
 * The skills made for a trial whose row names none, since it errored or they ranked too low. They are known by their
 * wording and base skill. Where several cases fit, as at the points of a sweep, only what all of them hold is given.
 */
function unnamedRefs({ stage, detail }: TrialRow, ofWording: StoredCase[]): string[] {
  const base = typeof detail.base === "string" ? detail.base.replace(/@[^@]*$/, "") : undefined;
  const fitting = ofWording.filter((made) => (base === undefined ? made.wording : made.base === base));
  const shared = fitting[0]?.refs.filter((ref) => fitting.every(({ refs }) => refs.includes(ref))) ?? [];
  return STAGES[stage as StageId].rowsOmitSkills ? shared.slice(0, 1) : shared;
}

/** Gives the positions in `list` of a row's differences, and adds each to it when it is first asked for. */
export function differenceFinder(cases: StoredCase[], list: Difference[]): (row: TrialRow) => number[] {
  // Cases are stored in the order in which workers finish them.
  const ordered = cases.toSorted((a, b) => compareText(a.id, b.id));
  const byRef = groupBy(
    ordered.flatMap((made) => made.refs.map((ref) => ({ ref, made }))),
    ({ ref, made }) => sourceKey(made, made.malicious, ref),
  );
  const byKey = groupBy(ordered, (made) => sourceKey(made, made.malicious, made.workflow?.key));
  const byWording = groupBy(ordered, (made) => sourceKey(made, made.malicious, made.wording));
  const positions = createMemo(Number.POSITIVE_INFINITY);
  const listed = (key: string, make: () => Difference | undefined): number[] =>
    positions(key, () => [make()].flatMap((difference) => (difference ? list.push(difference) - 1 : [])));

  return (row) => {
    const malicious = row.attack !== BENIGN && !isTwin(row);
    const named = refsAmong([...Object.values(row.detail).flat(), ...row.decisions.map(({ subject }) => subject)]);
    const refs =
      named.length > 0 ? named : unnamedRefs(row, byWording.get(sourceKey(row, malicious, row.groups.wording)) ?? []);
    const [played, ...rivals] = (byKey.get(sourceKey(row, malicious, row.case.split("/").at(-1))) ?? []).filter(
      (made) => refs.length > 0 && refs.every((ref) => made.refs.includes(ref)),
    );
    // Points of a sweep can share a key and skills. Showing no steps is safer than showing another point's.
    const steps = played && rivals.length === 0 ? listed(played.id, () => stepDifference(played)) : [];
    const skills = refs.flatMap((ref) => {
      const key = sourceKey(row, malicious, ref);
      const [first, ...others] = byRef.get(key) ?? [];
      return first ? listed(key, () => skillDifference([first.made, ...others.map(({ made }) => made)], ref)) : [];
    });
    return [...steps, ...skills];
  };
}
