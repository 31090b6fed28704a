import type { ReadError } from "../core/skill/find.ts";
import type { Capabilities } from "./analysis/actions.ts";
import type { BehaviourFinding } from "./analysis/analyse.ts";
import type { Severity } from "./rules/catalog.ts";

/** What a verdict is on: a skill, a plugin's other files, files in neither, or a place that could not be searched. */
export type Kind = "skill" | "plugin" | "files" | "unsearched";

export interface Unread extends ReadError {
  /** SHA-256 of the file, of the archive that holds it, or of a link's target path. Without one it is never accepted. */
  hash?: string;
}

export interface Finding extends BehaviourFinding {
  /** The severity that the rules gave, if a model changed it. */
  ruleSeverity?: Severity;
  /** The text around it, from which a baseline of format 1 quoted. Never printed. */
  passage?: string;
}

export interface ScannedSkill {
  kind: Kind;
  /** The folder, from the scanned one. */
  path: string;
  name: string;
  /** Files are named from that folder, here and in `unread`. */
  findings: Finding[];
  unread: Unread[];
  capabilities: Capabilities;
}

/** Why a file was not read in full and yet leaves the verdict alone. */
export const SKIPS = {
  media: "pictures, fonts, sound or video",
  finder: "Finder data",
  git: "git's own data",
  unused: "outside skills, and not loaded or named",
  accepted: "unread, but accepted or unchanged",
} as const;

/** An `unpacked` archive is no skip: its files are read in its place. */
export type Skip = keyof typeof SKIPS | "unpacked";
export type SkipCounts = Partial<Record<keyof typeof SKIPS, number>>;

export interface Report {
  skills: ScannedSkill[];
  skipped: SkipCounts;
}

export const VERDICTS = ["pass", "review", "block", "incomplete"] as const;

export function verdictOf({ findings, unread }: ScannedSkill): (typeof VERDICTS)[number] {
  if (findings.some(({ severity }) => severity === "high")) return "block";
  if (unread.length > 0) return "incomplete";
  return findings.some(({ severity }) => severity === "medium") ? "review" : "pass";
}

const FAIL_ON = { block: ["high"], review: ["high", "medium"] };

/** A finding comes before an unread file: reading more could not undo it. */
export function exitStatus(skills: ScannedSkill[], failOn: keyof typeof FAIL_ON = "block"): number {
  if (skills.some(({ findings }) => findings.some(({ severity }) => FAIL_ON[failOn].includes(severity)))) return 1;
  return skills.some(({ unread }) => unread.length > 0) ? 3 : 0;
}
