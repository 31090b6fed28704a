import type { SummaryRow } from "../harness/engine/metrics/summary.ts";

/** Plain text, or a figure with the summary row that it shows. `scale` is 100 where it shows a share in percent. */
export type Cell = string | { text: string; source: SummaryRow; scale?: number };

/** Stands in a column of figures. */
export const NOT_TESTABLE = "not testable";

export const textOf = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);

/** A table of cells, for any output format to escape and lay out. */
export interface Table {
  title: string;
  /** What a reader must know before the figures. */
  warnings?: string[];
  columns: string[];
  rows: Cell[][];
  notes: string[];
  /** The terminal wraps the columns that have a width here. */
  widths?: (number | null)[];
  /** The terminal shows no more rows than this. Files hold them all. */
  rowsPrinted?: number;
  /** Printed wherever its stage's first table is, which would mislead without it. */
  followsMain?: boolean;
  /** What to type next. Only the terminal shows it, since a file may end up in a paper. */
  advice?: string[];
}

export const tableOf = (title: string, columns: string[], rows: Cell[][]): Table => ({
  title,
  columns,
  rows,
  notes: [],
});
