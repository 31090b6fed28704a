import type { MetricWords } from "../../harness/engine/metrics/metric.ts";
import type { Cell, Score, TrialRow } from "../../harness/engine/run/row.ts";

/** A row as the page holds it. Its id is left out: hashes do not compress, and its cell and case name it as well. */
export interface PageTrial extends Pick<TrialRow, "case" | "groups" | "facets" | "outcome" | "decisions" | "detail"> {
  cell: Cell;
  usage: TrialRow["usage"] | null;
  queryText: string | null;
  /** Positions in the list of differences. Null where the run has no case file. */
  differences: number[] | null;
  /** The trials of its case under each defense, as their distances from it in the list. */
  sameCase: number[];
}

/** Some records of a list, by column. A column has each of its values once, and which of them each record takes. */
export type Block = Record<string, { values: unknown[]; picks: number[] }>;

export interface PageFigure {
  run: string;
  table: string;
  text: string;
  cell: Cell;
  metric: string;
  /** What its n counts. Null for trials. */
  counts: string | null;
  /** Positions in the list of trials, each as its distance from the one before. */
  gaps: number[];
  /** What each trial adds to the figure, or null if it errored. */
  scores: (Score | null)[];
  /** The position of each trial's control, for a lift, or of its trial under the baseline, for a flip. */
  controls: number[] | null;
  /** Whether the scores were worked out from the rows, and are not among their own. */
  derived: boolean;
  /** Set where it lists the cases that flipped against a baseline. A score is then 1 for worse, and -1 for better. */
  paired: { before: string } | null;
}

/** By stage: the metrics that say most of a trial, and the words for each metric. */
export type Vocabulary = Record<string, { headline: string[]; metrics: Record<string, MetricWords> }>;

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
