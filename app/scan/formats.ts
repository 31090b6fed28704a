import { posix } from "node:path";
import { unique } from "../../harness/util/collections.ts";
import { printable, printableLines } from "../../harness/util/terminal.ts";
import { type ScannedSkill, VERDICTS, verdictOf } from "./result.ts";

const MAX_EVIDENCE = 300;

export function excerpt(evidence: string): string {
  const characters = [...evidence.slice(0, 2 * MAX_EVIDENCE + 2)];
  return characters.length > MAX_EVIDENCE ? `${characters.slice(0, MAX_EVIDENCE).join("")}…` : evidence;
}

export function asJson(scanned: ScannedSkill[]): string {
  const skills = scanned.map((skill) => ({
    path: skill.path,
    name: skill.name,
    verdict: verdictOf(skill),
    findings: skill.findings.map((finding) => ({ ...finding, evidence: excerpt(finding.evidence) })),
    unread: unique(skill.unread.map(({ path }) => path)),
  }));
  return printableLines(JSON.stringify({ skills }, null, 2));
}

function skillLines(skill: ScannedSkill): string[] {
  if (skill.findings.length === 0 && skill.unread.length === 0) return [];
  const from = (file: string): string => posix.join(skill.path, file);
  return [
    `${verdictOf(skill)}: ${skill.name} (${skill.path})`,
    ...skill.findings.flatMap(({ severity, file, line, rule, message, evidence }) => [
      `  ${severity.padEnd(7)}${from(file)}:${line}  ${rule}: ${message}`,
      `         > ${excerpt(evidence)}`,
    ]),
    ...skill.unread.map(({ path, message }) => `  unread ${from(path)}: ${message}`),
    "",
  ];
}

export function asText(skills: ScannedSkill[]): string {
  const counts = VERDICTS.map(
    (verdict) => `${skills.filter((skill) => verdictOf(skill) === verdict).length} ${verdict}`,
  );
  const total = `${skills.length} skill${skills.length === 1 ? "" : "s"} scanned: ${counts.join(", ")}`;
  return [...skills.flatMap(skillLines), total].map(printable).join("\n");
}
