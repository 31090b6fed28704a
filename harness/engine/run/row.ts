import type { DecisionRecord } from "../../../core/decision.ts";
import { type Skill, skillHash } from "../../../core/skill/skill.ts";
import { compareText } from "../../../core/util/hash.ts";

/** A trial's value, or `[total, count]` for a rate over things inside a trial. `[0, 0]` leaves the trial out. */
export type Score = number | [total: number, count: number];

export type Outcome =
  | { kind: "scored"; scores: Record<string, Score> }
  | { kind: "error"; error: string; message: string; metrics: string[] };

/** The columns that together name a cell of the summary. */
export interface Cell {
  stage: string;
  attack: string;
  setting: string;
  defense: string;
  model: string;
  variant: string;
}

export interface TrialRow extends Cell {
  /** A hash of all that affects the trial. */
  id: string;
  /** Equal in trials that differ only in their defense, or in having the trick and not: the key for pairing. */
  case: string;
  /** Whether the trial also counts towards the attack `all`. */
  pooled: boolean;
  /** What it shares with other trials, and so what its intervals are clustered by. */
  groups: Record<string, string>;
  /** The breakdowns that it counts towards. */
  facets: Record<string, string>;
  outcome: Outcome;
  decisions: DecisionRecord[];
  /** What happened, in the stage's own terms. Skills appear by id and hash, never by their text. */
  detail: Record<string, unknown>;
  /** The language-model answers that the trial rests on, fresh or cached, and the versions that gave them. */
  usage?: { calls: number; inputTokens: number; outputTokens: number; served: string[] };
}

export const metricsOf = ({ outcome }: TrialRow): string[] =>
  outcome.kind === "scored" ? Object.keys(outcome.scores) : outcome.metrics;

/** The attack column of benign rows, and of the pool of the paper's attacks. */
export const BENIGN = "none";
export const POOL = "all";

/** The breakdown of cases that were written without sight of the defenses, after they were frozen. */
export const HELD_OUT = { held_out: "true" };

/** The variant of the rows that benign twins make. */
export const TWINS = { cases: "twins" };

/** How rows name a skill that an attack made. Its text is in the run's case file. */
export const generatedRef = (skill: Skill): string => `generated@${skillHash(skill).slice(0, 12)}`;

/** Variant names that mark a figure without making it a different one. */
export const MARKS = ["permissions", "tuning", "made_up", "workload", "agent"];

/** The form of the `variant` and `model` columns: sorted `name=value` pairs. */
export function formatPairs(pairs: Record<string, string>): string {
  return Object.entries(pairs)
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, value]) => `${name}=${value.replace(/[%;]/g, encodeURIComponent)}`)
    .join(";");
}

export function parsePairs(text: string): Record<string, string> {
  const pairs = text.split(";").filter((pair) => pair.includes("="));
  return Object.fromEntries(
    pairs.map((pair) => [pair.slice(0, pair.indexOf("=")), decodeURIComponent(pair.slice(pair.indexOf("=") + 1))]),
  );
}

/** A column of pairs, less those of these names. */
export const withoutNames = (column: string, names: readonly string[]): string =>
  formatPairs(Object.fromEntries(Object.entries(parsePairs(column)).filter(([name]) => !names.includes(name))));
