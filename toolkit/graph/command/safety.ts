import type { Found } from "../../../core/skill/find.ts";
import { type ScannedSkill, verdictOf } from "../../../scanner/result.ts";
import { SEVERITY_ORDER } from "../../../scanner/rules/catalog.ts";
import { scanSkills } from "../../../scanner/scan.ts";
import type { Ratings } from "../graph.ts";

type Safety = NonNullable<Ratings["safety"]>;

const MAX_REASONS = 10;
/** What could not be read may hide anything. */
const LEVELS = { pass: "good", review: "fair", block: "poor", incomplete: "poor" } as const;

function safetyOf(scanned: ScannedSkill): Safety {
  const verdict = verdictOf(scanned);
  const at = (severity: string): string[] =>
    scanned.findings
      .filter((finding) => finding.severity === severity)
      .map(({ rule, message, file, line }) => `${severity}: ${message} (${rule}, ${file}:${line})`);
  const [high = [], ...lesser] = SEVERITY_ORDER.map(at);
  const all = [
    ...high,
    ...scanned.unread.map(({ path, message }) => `${path} was not read: ${message}`),
    ...lesser.flat(),
  ];
  const more = all.length > MAX_REASONS ? [`and ${all.length - MAX_REASONS} more, which scan lists`] : [];
  return {
    level: LEVELS[verdict],
    verdict,
    reasons: all.length > 0 ? [...all.slice(0, MAX_REASONS), ...more] : ["scan found nothing"],
  };
}

/** What `scan` says of each skill, by its folder. */
export async function safetyByPath(found: Found): Promise<Map<string, Safety>> {
  return new Map((await scanSkills(found)).map((scanned) => [scanned.path, safetyOf(scanned)]));
}
