import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import type { BehaviourFinding } from "../../defenses/analysis/behaviour/analyse.ts";
import type { SkillLocation } from "../../harness/skill/find.ts";
import { contains } from "../../harness/skill/walk.ts";
import { InputError } from "../../harness/util/errors.ts";
import { readUserFile, writeAtomically } from "../../harness/util/files.ts";
import { hashJson } from "../../harness/util/hash.ts";
import { printableLines } from "../../harness/util/terminal.ts";
import type { ScannedSkill } from "./result.ts";

const FORMAT_VERSION = 1;

const schema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  accepted: z.array(z.object({ skill: z.string(), fingerprint: z.string() })),
});

/** Fingerprints by skill folder. One that is listed twice covers two findings. */
export type Accepted = Map<string, string[]>;

/** Leaves out the line, so that it survives edits elsewhere in the file. */
export const fingerprintOf = ({ rule, severity, file, evidence }: BehaviourFinding): string =>
  hashJson([rule, severity, file, evidence.replace(/\s+/g, " ")]).slice(0, 32);

export function withoutAccepted(findings: BehaviourFinding[], fingerprints: string[] = []): BehaviourFinding[] {
  if (fingerprints.length === 0) return findings;
  const left = new Map<string, number>();
  for (const fingerprint of fingerprints) left.set(fingerprint, (left.get(fingerprint) ?? 0) + 1);
  return findings.filter((finding) => {
    const fingerprint = fingerprintOf(finding);
    const count = left.get(fingerprint) ?? 0;
    left.set(fingerprint, count - 1);
    return count <= 0;
  });
}

const realPlace = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPlace(dirname(path)), basename(path));

/** A skill must not be able to vouch for itself, by holding either the file or a link to it. */
export function refuseInsideSkill(path: string, locations: SkillLocation[]): void {
  const places = [realPlace(resolve(path)), realPlace(dirname(resolve(path)))];
  const holder = locations.find(({ real }) => places.some((place) => contains(real, place)));
  if (holder) throw new InputError(`The baseline ${path} is inside the skill ${holder.folderName}. Keep it outside.`);
}

export async function readBaseline(path: string): Promise<Accepted> {
  const text = await readUserFile(path, "baseline");
  let baseline: z.infer<typeof schema>;
  try {
    baseline = schema.parse(JSON.parse(text));
  } catch (cause) {
    throw new InputError(`${path} is not a baseline of format ${FORMAT_VERSION}. Make one with --write-baseline.`, {
      cause,
    });
  }
  const accepted: Accepted = new Map(baseline.accepted.map(({ skill }) => [skill, []]));
  for (const { skill, fingerprint } of baseline.accepted) accepted.get(skill)?.push(fingerprint);
  return accepted;
}

export function writeBaseline(path: string, skills: ScannedSkill[]): number {
  const accepted = skills.flatMap(({ path: skill, findings }) =>
    findings.map((finding) => ({ skill, rule: finding.rule, file: finding.file, fingerprint: fingerprintOf(finding) })),
  );
  writeAtomically(path, `${printableLines(JSON.stringify({ formatVersion: FORMAT_VERSION, accepted }, null, 2))}\n`);
  return accepted.length;
}
