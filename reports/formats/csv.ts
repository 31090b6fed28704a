import { toCsv } from "../../core/text/csv.ts";
import { printable } from "../../core/util/terminal.ts";
import { cellKey } from "../../harness/engine/metrics/summary.ts";
import { type Cell, NOT_TESTABLE, type Table, textOf } from "../table.ts";
import { figureColumns } from "./columns.ts";

const PARTS = ["value", "ci_low", "ci_high", "n", "errors", "mark", "source"] as const;

type Field = string | number | undefined;
type Parts = Partial<Record<(typeof PARTS)[number], Field>>;

const SHOWN = /^([-+]?[\d.]+)?-?([†‡§]+)?(?: \[(\S+), (\S+)\])?(?: n=(\d+))?(?: \+(\d+) err)?/;

/** A figure with no summary row, such as the paper's, has only the digits that it shows. */
function shownParts(text: string): Parts {
  const [, value, mark, ci_low, ci_high, n, errors] = SHOWN.exec(text) ?? [];
  const numbers = Object.entries({ value, ci_low, ci_high, n, errors }).filter(([, digits]) => digits !== undefined);
  return { mark, ...Object.fromEntries(numbers.map(([part, digits]) => [part, Number(digits)])) };
}

function partsOf(cell: Cell = ""): Parts {
  if (cell === NOT_TESTABLE) return { mark: cell };
  if (typeof cell === "string") return shownParts(cell);
  const { source, scale = 1 } = cell;
  const [value, low, high] = [source.value, ...(source.interval ?? [])].map((number) =>
    number === null ? undefined : Number((number * scale).toFixed(4)),
  );
  const key = JSON.stringify([...JSON.parse(cellKey(source)), source.metric]);
  return { value, ci_low: low, ci_high: high, n: source.n, errors: source.errors, source: key };
}

const printed = (field: Field): Field => (typeof field === "string" ? printable(field) : field);

/** "Published" and "on test" repeat, and mean something only beside the column that they follow. */
function headingsOf({ columns }: Table): string[] {
  const bare = columns.map((heading) => heading.replace(/ \(n=[^()]*\)$/, ""));
  return bare.map((heading, column) =>
    heading === "Published" || heading === "on test" ? `${bare[column - 1]} ${heading.toLowerCase()}` : heading,
  );
}

/** One header and a record for each row, so that any CSV reader takes it. The first record also holds the title and notes. */
export function csvTable(table: Table): string {
  const { title, warnings = [], rows, notes } = table;
  const figures = figureColumns(table);
  const columns = headingsOf(table).flatMap((heading, column): Field[][] => {
    if (!figures[column]) return [[heading, ...rows.map((row) => textOf(row[column] ?? ""))]];
    const cells = rows.map((row) => partsOf(row[column]));
    return PARTS.filter((part) => part === "value" || cells.some((cell) => cell[part] !== undefined)).map((part) => [
      part === "value" ? heading : `${heading} ${part}`,
      ...cells.map((cell) => cell[part]),
    ]);
  });
  columns.push(["title", title], ["warnings", warnings.join(" ")], ["notes", notes.join(" ")]);
  return toCsv([table.columns, ...rows].map((_, record) => columns.map((column) => printed(column[record]))));
}
