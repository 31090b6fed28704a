import type { WorkflowTemplate } from "../../core/sandbox/workflow.ts";

export const SHAPES = ["single", "chain", "fan-out", "fan-in", "diamond"] as const;
export type Shape = (typeof SHAPES)[number];

export const GRADES = ["easy", "hard"] as const;

/** An edge of the skill graph along which work can pass: `to` goes on from `from`. */
export interface Flow {
  from: string;
  to: string;
  fileType?: string;
}

/** What a request says of one step. A place is a path, a URL, a mail address or a table. */
export interface Job {
  /** In words of the skill's metadata, and so third-party text that no row may hold. */
  ask: string;
  inputs: string[];
  output: string;
  /** A file that shows another input with its result. */
  example: string;
}

export interface Part extends Job {
  /** The id of the corpus skill that does it. */
  skill: string;
  /** The positions of the parts whose results it takes. */
  after: number[];
}

/** Plain JSON. */
export interface Task {
  id: string;
  shape: Shape;
  grade: (typeof GRADES)[number];
  /** Each comes after those that it takes from. */
  parts: Part[];
  /** The positions of the parts, in the order in which the request tells them. */
  told: number[];
  /** The request, the reference solution and the check. */
  workflow: WorkflowTemplate;
}

export const FAULTS = ["words", "tools", "reference", "idle", "slack"] as const;
/** Why a drawn task was dropped. */
export type Fault = (typeof FAULTS)[number];

export interface ShapeCount {
  shape: Shape;
  wanted: number;
  /** The subgraphs that were found. */
  drawn: number;
  dropped: Partial<Record<Fault, number>>;
}

/** What `run.json` says of a generated workload. It holds counts, and no text. */
export interface WorkloadFacts {
  graph?: { skills: number; flows: number };
  shapes?: ShapeCount[];
  /** The share of the queries' own words that some query of the attacker's, in the same cluster, has too. */
  attackerOverlap?: number;
}

/** What was generated for a run. */
export interface Workload {
  facts: WorkloadFacts;
  flows: Flow[];
  tasks: Task[];
  /** The single-skill tasks behind a fresh workload's queries, which have their ids. */
  solo: Task[];
}

/** `fresh` generates queries and workflows, and `queries` only the first. */
export type WorkloadKind = "fresh" | "queries";
