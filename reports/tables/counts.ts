import { groupBy, unique } from "../../core/util/collections.ts";
import { countedIn } from "../metric-words.ts";
import { type Cell, type Table, textOf } from "../table.ts";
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

/** A note on the figures whose n is not of trials, each with where it stands in its table. */
export function countNotes(figures: { place: string; counts: string | undefined }[]): string[] {
  const parts = [...groupBy(figures, ({ counts }) => counts)].flatMap(([counts, all]) =>
    counts ? `${counts} for ${unique(all.map(({ place }) => `"${place}"`)).join(", ")}` : [],
  );
  return parts.length > 0 ? [`n counts trials, except: ${parts.join("; ")}.`] : [];
}

/** Says what each n that the table shows counts, naming a whole column or row where it can. */
export function withCountsExplained(table: Table): Table {
  const { columns, rows } = table;
  const countsOf = (cells: (Cell | undefined)[]): (string | undefined)[] =>
    unique(cells.flatMap((cell) => (typeof cell === "object" ? [countedIn(cell.source)] : [])));
  const isAlike = columns.map((_, column) => countsOf(rows.map((row) => row[column])).length === 1);
  const figures = rows.flatMap((row) =>
    row.flatMap((cell, column) => {
      if (typeof cell === "string") return [];
      const [heading = "", shared] = (columns[column] ?? "").split(" (n=");
      if (!shared && !cell.text.includes(" n=") && row[columns.indexOf("n")] !== count(cell.source)) return [];
      const name = textOf(row[0] ?? "");
      const place = isAlike[column] ? heading : countsOf(row).length === 1 ? name : `${name}: ${heading}`;
      return { place, counts: countedIn(cell.source) };
    }),
  );
  return { ...table, notes: [...table.notes, ...countNotes(figures)] };
}
