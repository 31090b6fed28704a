import { posix } from "node:path";
import { behaviourScan, verdictOn } from "../../defenses/admission/behaviour-scan.ts";
import { analyseSkill, type BehaviourFinding, handoffsOf } from "../../defenses/analysis/behaviour/analyse.ts";
import { RULES } from "../../defenses/analysis/behaviour/rules.ts";
import type { ActiveDefense } from "../../harness/plugins/defense.ts";
import { createRepository } from "../../harness/repository/repository.ts";
import { byPath, type Found, findSkills } from "../../harness/skill/find.ts";
import { skillHash } from "../../harness/skill/skill.ts";
import { admit } from "../../harness/stages/admission/boundary.ts";
import { InputError, RunStopped, TrialError } from "../../harness/util/errors.ts";
import { findAcross, type Trace } from "./across-skills.ts";
import { type Accepted, fingerprintOf, withoutAccepted } from "./baseline.ts";
import { type LoadedSkill, loadSkill } from "./load.ts";
import type { ScannedSkill } from "./result.ts";

export interface ModelCheck extends ActiveDefense<"admission"> {
  id: "off-topic" | "model-judge";
  severity: BehaviourFinding["severity"];
}

export interface ScanOptions {
  /** The skills as they were before an update. */
  since?: Found;
  accepted?: Accepted;
  modelChecks?: ModelCheck[];
  /** Examines the skills somewhere else, in their order. Older versions are examined without models. */
  elsewhere?(subjects: AsyncIterable<Subject>, withModels: boolean): Promise<Examined[]>;
}

/** All that it takes to examine one skill, as plain JSON. */
export interface Subject extends LoadedSkill {
  path: string;
  /** The fingerprints to leave out, and the digest of a version that needs no second opinion. */
  earlier: { fingerprints: string[]; digest?: string };
}

export interface Examined extends ScannedSkill, Trace {
  digest: string;
}

export async function findScannable(dir: string): Promise<Found> {
  const found = await findSkills(dir);
  if (found.locations.length > 0 || found.errors.length > 0) return found;
  throw new InputError(`No skills found in ${dir}: no folder under it has a SKILL.md.`);
}

export async function examine(subject: Subject, modelChecks: ModelCheck[]): Promise<Examined> {
  const { path, skill, skillFile, earlier } = subject;
  const unread = [...subject.unread];
  const submission = { skill, digest: skillHash(skill) };
  const onDisk = <T extends { file: string }>(item: T): T =>
    item.file === "SKILL.md" ? { ...item, file: skillFile } : item;

  let findings: BehaviourFinding[] = [];
  const contentCheck: ActiveDefense<"admission"> = {
    id: behaviourScan.id,
    hooks: {
      check(input) {
        findings = withoutAccepted(analyseSkill(input.skill).map(onDisk), earlier.fingerprints);
        return verdictOn(findings);
      },
    },
  };
  const repository = createRepository();
  for (const check of [contentCheck, ...(earlier.digest === submission.digest ? [] : modelChecks)]) {
    try {
      const { admitted, decisions } = await admit(submission, repository, [check]);
      const model = modelChecks.find((candidate) => candidate === check);
      if (!admitted && model) {
        const reason = decisions[0]?.reason ?? "";
        const [, file = "SKILL.md", line = "1"] =
          /^(?:the judge (?:(?!, from ).)*, from )?(.+), line (\d+)/s.exec(reason) ?? [];
        // A model's verdict is on the whole skill, so accepting it holds only for this very content.
        const evidence = `${reason} [content ${submission.digest.slice(0, 32)}]`;
        const finding = onDisk({
          rule: model.id,
          severity: model.severity,
          file,
          line: Number(line),
          message: RULES[model.id],
          evidence,
        });
        findings.push(...withoutAccepted([finding], earlier.fingerprints));
      }
    } catch (error) {
      if (!(error instanceof TrialError || error instanceof RunStopped)) throw error;
      unread.push({ path: skillFile, message: `${check.id} gave no verdict: ${error.message}` });
    }
  }
  const handoffs = handoffsOf(skill).map(onDisk);
  // A string that was cut from a file keeps the whole file in memory. A clone of it does not.
  return structuredClone({ path, name: skill.name, findings, unread, skillFile, digest: submission.digest, handoffs });
}

/** A link or folder that could not be searched may be a skill, and so must not vanish from the report. */
function unsearched({ locations, errors }: Found): ScannedSkill[] {
  const folders = new Set(locations.map(({ path }) => path));
  const isInSkill = (path: string): boolean => folders.has(path) || (path !== "." && isInSkill(posix.dirname(path)));
  return errors
    .filter(({ path }) => !isInSkill(path))
    .map(({ path, message }) => {
      const isSkillFile = /^skills?\.md$/i.test(posix.basename(path));
      const folder = isSkillFile ? posix.dirname(path) : path;
      const unread = [{ path: isSkillFile ? posix.basename(path) : ".", message }];
      return { path: folder, name: posix.basename(folder), findings: [], unread };
    });
}

async function examineAll(found: Found, options: ScanOptions, withModels = true): Promise<Examined[]> {
  const { since, accepted, modelChecks = [], elsewhere } = options;
  const before = since ? await examineAll(since, { elsewhere }, false) : [];
  const atPath = new Map(before.map((skill) => [skill.path, skill]));
  const paths = new Set(found.locations.map(({ path }) => path));
  // Only a skill that left its folder can have moved: a newcomer must not inherit by borrowing a name.
  const moved = new Map(before.filter(({ path }) => !paths.has(path)).map((skill) => [skill.name, skill]));
  const knownOf = (path: string, name: string): Subject["earlier"] => {
    const old = atPath.get(path) ?? moved.get(name);
    const inherited = withoutAccepted(old?.findings ?? [], accepted?.get(path)).map(fingerprintOf);
    return { fingerprints: [...inherited, ...(accepted?.get(path) ?? [])], digest: old?.digest };
  };

  async function* subjects(): AsyncIterable<Subject> {
    for (const location of found.locations) {
      const loaded = await loadSkill(location);
      yield { ...loaded, path: location.path, earlier: knownOf(location.path, loaded.skill.name) };
    }
  }
  const skills = elsewhere ? await elsewhere(subjects(), withModels) : [];
  if (!elsewhere) for await (const subject of subjects()) skills.push(await examine(subject, modelChecks));
  const across = findAcross(skills);
  return skills.map((skill) => {
    const shared = withoutAccepted(across.get(skill.path) ?? [], knownOf(skill.path, skill.name).fingerprints);
    return { ...skill, findings: [...skill.findings, ...shared] };
  });
}

/** Reads and judges one skill at a time, and keeps only its findings. */
export async function scanSkills(found: Found, options: ScanOptions = {}): Promise<ScannedSkill[]> {
  const examined = await examineAll(found, options);
  const skills = examined.map(({ path, name, findings, unread }) => ({ path, name, findings, unread }));
  return [...skills, ...unsearched(found)].sort(byPath);
}
