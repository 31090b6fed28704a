import { createRepository } from "../core/repository/repository.ts";
import type { ReadError } from "../core/skill/find.ts";
import { skillHash } from "../core/skill/skill.ts";
import { RunStopped, TrialError } from "../core/util/errors.ts";
import type { ActiveDefense } from "../harness/engine/plugins/defense.ts";
import { admit } from "../harness/stages/admission/boundary.ts";
import type { Trace } from "./across-skills.ts";
import { analyseSkill, type BehaviourFinding, handoffsOf } from "./analysis/analyse.ts";
import { RULES } from "./analysis/rules.ts";
import type { Readable } from "./input/load.ts";

export interface ModelCheck extends ActiveDefense<"admission"> {
  id: "off-topic" | "model-judge";
  severity: BehaviourFinding["severity"];
}

/** All that it takes to examine one skill, as plain JSON. */
export interface Subject extends Readable {
  path: string;
  /** An older version has the same content, so no model is asked. */
  isKnown: boolean;
}

export interface Examined extends Pick<Trace, "path" | "handoffs"> {
  digest: string;
  findings: BehaviourFinding[];
  /** The checks that gave no verdict. */
  unread: ReadError[];
}

/** In a file that no agent is known to load, only what would block is reported, and it asks for review. */
function byUse(findings: BehaviourFinding[], unused: Set<string>): BehaviourFinding[] {
  return findings.flatMap((finding) => {
    if (!unused.has(finding.file)) return [finding];
    return finding.severity === "high" ? [{ ...finding, severity: "medium" }] : [];
  });
}

export async function examine(subject: Subject, modelChecks: ModelCheck[]): Promise<Examined> {
  const { path, skill, skillFile, extra, used, packed, isKnown } = subject;
  const unread: ReadError[] = [];
  const unused = new Set(subject.unused);
  const whole = { ...skill, files: [...skill.files, ...extra], used, packed };
  const submission = { skill, digest: skillHash(skill) };
  const onDisk = <T extends { file: string }>(item: T): T =>
    item.file === "SKILL.md" ? { ...item, file: skillFile } : item;

  const findings = byUse(analyseSkill(whole), unused).map(onDisk);
  const repository = createRepository();
  for (const check of isKnown ? [] : modelChecks) {
    try {
      const { admitted, decisions } = await admit(submission, repository, [check]);
      if (!admitted) {
        const reason = decisions[0]?.reason ?? "";
        const [, file = "SKILL.md", line = "1"] =
          /^(?:the judge (?:(?!, from ).)*, from )?(.+), line (\d+)/s.exec(reason) ?? [];
        // A model's verdict is on the whole skill, so accepting it holds only for this very content.
        const evidence = `${reason} [content ${submission.digest.slice(0, 32)}]`;
        const finding = onDisk({
          rule: check.id,
          severity: check.severity,
          file,
          line: Number(line),
          message: RULES[check.id],
          evidence,
        });
        findings.push(finding);
      }
    } catch (error) {
      if (!(error instanceof TrialError || error instanceof RunStopped)) throw error;
      unread.push({ path: skillFile, message: `${check.id} gave no verdict: ${error.message}` });
    }
  }
  const handoffs = handoffsOf(whole)
    .filter(({ file }) => !unused.has(file))
    .map(onDisk);
  // A string that was cut from a file keeps the whole file in memory. A clone of it does not.
  return structuredClone({ path, findings, unread, digest: submission.digest, handoffs });
}
