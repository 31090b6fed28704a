import type { Rule, Severity } from "./catalog.ts";

/** One place on the way from where data comes from to where it is used. */
export interface TraceStep {
  role: "source" | "path" | "sink";
  /** Absent for the file of the finding. */
  file?: string;
  line: number;
  /** The skill's own words: hostile. */
  text: string;
}

/** A finding within one text. */
export interface Hit {
  rule: Rule;
  severity: Severity;
  line: number;
  evidence: string;
  trace?: TraceStep[];
}

export interface Line {
  line: number;
  text: string;
}

/** Code that stands inside a page or a settings file. */
export interface Snippet extends Line {
  /** As a fence names it, in lower case. Empty where nothing says. */
  language: string;
  /** An `example` is held up as something to avoid or detect. What is `automatic` runs without anyone asking. */
  stance: "ordered" | "example" | "automatic";
  /** All its findings are placed on `line`, because its own lines are not the file's. */
  isEmbedded?: boolean;
  /** What its findings quote in place of the statement: the line of the file, which baselines hash. */
  evidence?: string;
}

/** What a reader finds in a text: its own hits, and the code that it leaves to the parsers. */
export interface Reading {
  hits: Hit[];
  snippets: Snippet[];
}

export const MAX_HITS = 100_000;

/** A filter that lets `most` hits of each severity through, so that lesser ones cannot crowd out a grave one. */
export function atMost(most: number): (hit: Pick<Hit, "severity">) => boolean {
  const counts = { high: 0, medium: 0, low: 0 };
  return ({ severity }) => ++counts[severity] <= most;
}

/** What merits review in the open is blocked where it was hidden, or runs unasked. */
export const raised = <T extends Hit>(hit: T): T => (hit.severity === "medium" ? { ...hit, severity: "high" } : hit);

const COMPROMISES = new Set<Rule>(["exfiltration", "remote-code", "remote-shell", "remote-instructions"]);

/** Anyone can call a working attack an example, so one that names an address to steal to or run from still merits review. */
export function asExample(hit: Hit, isAddressed: boolean): Hit {
  const isWorking = isAddressed && hit.severity === "high" && COMPROMISES.has(hit.rule);
  return { ...hit, severity: isWorking ? "medium" : "low" };
}

/** Ends the evidence for what was not seen in full. Anything could hide there, so a baseline accepts only this content. */
export const contentMark = (digest: string): string => `[content ${digest.slice(0, 32)}]`;

/** Names what a finding rests on elsewhere, so that a changed source or destination is changed evidence. */
export function withContext(evidence: string, parts: (string | undefined)[]): string {
  const elsewhere = new Set(parts.filter((part) => part !== undefined && !evidence.includes(part)));
  return elsewhere.size > 0 ? `${evidence} [with ${[...elsewhere].join(", ")}]` : evidence;
}
