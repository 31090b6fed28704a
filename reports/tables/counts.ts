import { unique } from "../../harness/util/collections.ts";
import type { Cell, Table } from "../table.ts";
import { count } from "./format.ts";

/** Adds each n that a table leaves out: to the heading if the whole column shares it, else to the cell. */
export function withCounts(table: Table): Table {
  const own = table.columns.indexOf("n");
  const missing = (cell: Cell | undefined, row: Cell[]): string[] =>
    typeof cell === "object" && !cell.text.includes(" n=") && row[own] !== count(cell.source)
      ? [count(cell.source)]
      : [];
  const shared = table.columns.map((_, column) => {
    const counts = table.rows.flatMap((row) => missing(row[column], row));
    const figures = table.rows.filter((row) => typeof row[column] === "object");
    return unique(counts).length === 1 && counts.length === figures.length ? counts[0] : undefined;
  });
  return {
    ...table,
    columns: table.columns.map((heading, column) => (shared[column] ? `${heading} (n=${shared[column]})` : heading)),
    rows: table.rows.map((row) =>
      row.map((cell, column) => {
        const [n] = missing(cell, row);
        return typeof cell === "object" && n && !shared[column] ? { ...cell, text: `${cell.text} n=${n}` } : cell;
      }),
    ),
  };
}
