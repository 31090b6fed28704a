import type { Cell, Score, TrialRow } from "../../harness/run/row.ts";

/** A row as the page holds it. Its id is left out: hashes do not compress, and its cell and case name it as well. */
export interface PageTrial extends Pick<TrialRow, "case" | "groups" | "facets" | "outcome" | "decisions" | "detail"> {
  cell: Cell;
  usage: TrialRow["usage"] | null;
  queryText: string | null;
  /** Positions in the list of differences. Null where the run has no case file. */
  differences: number[] | null;
}

/** Some records of a list, by column. A column has each of its values once, and which of them each record takes. */
export type Block = Record<string, { values: unknown[]; picks: number[] }>;

export interface PageFigure {
  run: string;
  table: string;
  text: string;
  cell: Cell;
  metric: string;
  /** Positions in the list of trials, each as its distance from the one before. */
  gaps: number[];
  /** What each trial adds to the figure, or null if it errored. */
  scores: (Score | null)[];
  /** For a lift, the position of each trial's control. */
  controls: number[] | null;
  /** Whether the scores were worked out from the rows, and are not among their own. */
  derived: boolean;
}

/** One changed part of a skill or workflow, as the lines of a unified diff. */
export interface Change {
  part: string;
  lines: string[];
}

export interface Difference {
  /** The generated skill. Null for a workflow's steps. */
  ref: string | null;
  title: string;
  changes: Change[];
}
