/** A table as plain text cells, for any output format to escape and lay out. */
export interface Table {
  title: string;
  /** What a reader must know before the figures. */
  warnings?: string[];
  columns: string[];
  rows: string[][];
  notes: string[];
}
