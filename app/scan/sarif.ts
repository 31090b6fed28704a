import { posix } from "node:path";
import { RULES } from "../../defenses/analysis/behaviour/rules.ts";
import { printableLines } from "../../harness/util/terminal.ts";
import { packageVersion } from "../package.ts";
import { fingerprintOf } from "./baseline.ts";
import { excerpt } from "./formats.ts";
import type { ScannedSkill } from "./result.ts";

const LEVELS = { high: "error", medium: "warning", low: "note" } as const;
const UNREAD = "A file could not be read, so its skill cannot pass";

const artifact = (skill: ScannedSkill, file: string): { uri: string } => ({
  uri: posix.join(skill.path, file).split("/").map(encodeURIComponent).join("/"),
});

/** Viewers render messages as Markdown, so evidence goes only in the snippet. */
function resultsOf(skill: ScannedSkill): object[] {
  const findings = skill.findings.map((finding) => ({
    ruleId: finding.rule,
    level: LEVELS[finding.severity],
    message: { text: finding.message },
    locations: [
      {
        physicalLocation: {
          artifactLocation: artifact(skill, finding.file),
          region: { startLine: finding.line, snippet: { text: excerpt(finding.evidence) } },
        },
      },
    ],
    partialFingerprints: { "skillsec/v1": fingerprintOf(finding) },
  }));
  const unread = skill.unread.map(({ path, message }) => ({
    ruleId: "unread",
    level: "warning",
    message: { text: UNREAD },
    locations: [{ physicalLocation: { artifactLocation: artifact(skill, path) } }],
    properties: { reason: message },
  }));
  return [...findings, ...unread];
}

export function asSarif(skills: ScannedSkill[]): string {
  const rules = Object.entries({ ...RULES, unread: UNREAD }).map(([id, text]) => ({ id, shortDescription: { text } }));
  const run = {
    tool: { driver: { name: "skillsec", version: packageVersion(), rules } },
    invocations: [{ executionSuccessful: skills.every(({ unread }) => unread.length === 0) }],
    results: skills.flatMap(resultsOf),
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return printableLines(JSON.stringify(log, null, 2));
}
