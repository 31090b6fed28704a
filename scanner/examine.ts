import { guarded } from "../core/plugin.ts";
import type { ReadError } from "../core/skill/find.ts";
import { type Skill, skillHash } from "../core/skill/skill.ts";
import { viewOf } from "../core/skill/view.ts";
import { sum } from "../core/util/collections.ts";
import { RunStopped, TrialError } from "../core/util/errors.ts";
import type { SkillSummary } from "./across-skills.ts";
import { type Capabilities, capabilitiesIn, handoffsIn } from "./analysis/actions.ts";
import { analyseSkill, type BehaviourFinding, findingIn } from "./analysis/analyse.ts";
import { type Source, sourcesOf, textsOf } from "./analysis/sources.ts";
import { withPassages } from "./baseline-format-1.ts";
import type { Readable } from "./input/load.ts";
import type { ModelCheck } from "./models/checks.ts";
import type { Finding } from "./result.ts";
import { contentMark } from "./rules/hit.ts";
import { purposeOf } from "./subjects/purpose.ts";

/** All that it takes to examine one skill, as plain JSON. */
export interface Subject extends Readable {
  path: string;
  /** An older version has the same content, so no model is asked. */
  isKnown: boolean;
}

export interface Examined extends Pick<SkillSummary, "path" | "handoffs"> {
  digest: string;
  findings: Finding[];
  capabilities: Capabilities;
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

const withExtra = ({ skill, extra }: Subject): Skill => ({ ...skill, files: [...skill.files, ...extra] });

export const charactersIn = ({ skill, extra }: Subject): number =>
  skill.instructions.length + sum([...skill.files, ...extra].map(({ content }) => content.length));

/** The first half of `examine`, as plain JSON: pages and settings are read, and code is not yet followed. */
export const readSubject = (subject: Subject): Source[] =>
  sourcesOf(textsOf(withExtra(subject)), purposeOf(withExtra(subject)));

export async function examine(subject: Subject, modelChecks: ModelCheck[], alreadyRead?: Source[]): Promise<Examined> {
  const { path, skill, skillFile, used, isKnown } = subject;
  const unread: ReadError[] = [];
  const unused = new Set(subject.unused);
  const whole = { ...withExtra(subject), used };
  const digest = skillHash(skill);
  const onDisk = <T extends { file: string }>(item: T): T =>
    item.file === "SKILL.md" ? { ...item, file: skillFile } : item;

  const analysis = await analyseSkill(whole, alreadyRead);
  const actions = analysis.actions.filter(({ file }) => !unused.has(file) && !/^\.git\/.*\.sample$/.test(file));
  let findings: Finding[] = withPassages(byUse(analysis.findings, unused), () => textsOf(whole));
  for (const { rule, severity, check, readAgain } of isKnown ? [] : modelChecks) {
    try {
      const flagged = await guarded(rule, () => check(viewOf(skill)));
      if (!flagged) {
        if (readAgain) findings = await guarded(rule, () => readAgain(subject, findings));
        continue;
      }
      const { file, line, reason } = flagged;
      // A model's verdict is on the whole skill, so accepting it holds only for this very content.
      const evidence = `${reason} ${contentMark(digest)}`;
      findings.push(findingIn(file, { rule, severity, line, evidence }));
    } catch (error) {
      if (!(error instanceof TrialError || error instanceof RunStopped)) throw error;
      unread.push({ path: skillFile, message: `${rule} gave no verdict: ${error.message}` });
    }
  }
  const [handoffs, capabilities] = [handoffsIn(actions).map(onDisk), capabilitiesIn(actions, analysis.hosts)];
  // A string that was cut from a file keeps the whole file in memory. A clone of it does not.
  return structuredClone({ path, findings: findings.map(onDisk), unread, digest, handoffs, capabilities });
}
