import { posix } from "node:path";
import { sum, unique } from "../../core/util/collections.ts";
import { counted, printable, printableLines } from "../../core/util/terminal.ts";
import { type Kind, type Report, type ScannedSkill, SKIPS, type SkipCounts, VERDICTS, verdictOf } from "../result.ts";

const MAX_EVIDENCE = 300;
const LABELS = { skill: "", plugin: "the plugin ", files: "other files in ", unsearched: "" };

export function excerpt(evidence: string): string {
  const characters = [...evidence.slice(0, 2 * MAX_EVIDENCE + 2)];
  return characters.length > MAX_EVIDENCE ? `${characters.slice(0, MAX_EVIDENCE).join("")}…` : evidence;
}

/** What `--format json` prints, and the library's `scan` returns. */
export interface ScanResult {
  skills: (Pick<ScannedSkill, "path" | "name" | "findings"> & {
    /** Absent where the skill has no code or settings that reach anything. */
    capabilities?: ScannedSkill["capabilities"];
    /** Absent for a skill. */
    kind?: Exclude<Kind, "skill">;
    verdict: (typeof VERDICTS)[number];
    unread: string[];
  })[];
  skipped?: SkipCounts;
}

export function resultOf({ skills: scanned, skipped }: Report): ScanResult {
  const skills = scanned.map((skill) => ({
    path: skill.path,
    name: skill.name,
    ...(skill.kind !== "skill" && { kind: skill.kind }),
    verdict: verdictOf(skill),
    findings: skill.findings.map(({ trace, passage: _, ...finding }) => ({
      ...finding,
      evidence: excerpt(finding.evidence),
      ...(trace && { trace: trace.map((step) => ({ ...step, text: excerpt(step.text) })) }),
    })),
    ...(Object.values(skill.capabilities).flat().length > 0 && { capabilities: skill.capabilities }),
    unread: unique(skill.unread.map(({ path }) => path)),
  }));
  return { skills, ...(Object.keys(skipped).length > 0 && { skipped }) };
}

export const asJson = (report: Report): string => printableLines(JSON.stringify(resultOf(report), null, 2));

function skillLines(skill: ScannedSkill): string[] {
  const reach = Object.entries(skill.capabilities).filter(([, names]) => names.length > 0);
  if (skill.findings.length + skill.unread.length + reach.length === 0) return [];
  const from = (file: string): string => posix.join(skill.path, file);
  return [
    `${verdictOf(skill)}: ${LABELS[skill.kind]}${skill.name} (${skill.path})`,
    ...skill.findings.flatMap(({ severity, file, line, rule, message, evidence, trace = [] }) => [
      `  ${severity.padEnd(7)}${from(file)}:${line}  ${rule}: ${message}`,
      `         > ${excerpt(evidence)}`,
      // A flow within one statement shows no more than the evidence.
      ...(trace.some((step) => step.file || step.line !== line) ? trace : []).map(
        (step) => `         ${step.role.padEnd(7)}${from(step.file ?? file)}:${step.line}  ${excerpt(step.text)}`,
      ),
    ]),
    ...skill.unread.map(({ path, message }) => `  unread ${from(path)}: ${message}`),
    ...reach.map(([kind, names]) => `  ${kind}: ${names.join(", ")}`),
    "",
  ];
}

export function skipSummary(skipped: SkipCounts): string[] {
  const reasons = (Object.keys(SKIPS) as (keyof typeof SKIPS)[]).filter((reason) => skipped[reason]);
  const parts = reasons.map((reason) => `${SKIPS[reason]} (${skipped[reason]})`);
  return parts.length > 0 ? [`${counted(sum(Object.values(skipped)), "file")} skipped: ${parts.join("; ")}`] : [];
}

export function asText(skills: ScannedSkill[], skipped: SkipCounts = {}): string {
  const counts = VERDICTS.map(
    (verdict) => `${skills.filter((skill) => verdictOf(skill) === verdict).length} ${verdict}`,
  );
  const others = skills.filter(({ kind }) => kind === "plugin" || kind === "files").length;
  const also = others > 0 ? ` and ${counted(others, "other folder")}` : "";
  const total = `${counted(skills.length - others, "skill")}${also} scanned: ${counts.join(", ")}`;
  return [...skills.flatMap(skillLines), ...skipSummary(skipped), total].map(printable).join("\n");
}
