import Papa from "papaparse";
import { csvRows, DELIMITERS } from "../core/text/csv-rows.ts";
import { InputError } from "../core/util/errors.ts";
import { overLimit, QUERY_LIMITS } from "../core/util/file-limits.ts";
import type { Notify } from "../core/util/terminal.ts";
import { fieldOf, type QueryRecord, renameHint, toRecord } from "./records.ts";

/** A code point that is no character, so that a whole line is one cell. */
const NO_DELIMITER = "\uFFFF";
/** How far down a header is looked for, below title rows. */
const HEADER_LINES = 20;
const SAMPLE_LINES = 200;

export interface Header {
  line: number;
  delimiter: string;
  names: string[];
}

const isFilled = (cell: string): boolean => cell.trim() !== "";

export const knownNames = ({ names }: Header): number => names.filter(fieldOf).length;

/** The line, among the first, that names the most fields. Of equals the widest wins, since a title may be "Queries". */
export function findHeader(text: string): Header | undefined {
  const width = ({ names }: Header): number => names.filter(isFilled).length;
  const [first, ...others] = text
    .split("\n", HEADER_LINES)
    .map((line, index) => {
      const { data, meta } = Papa.parse<string[]>(line, { delimitersToGuess: DELIMITERS });
      const names = (data[0] ?? []).map((name) => name.trim().replace(/^"|"$/g, "").trim());
      return { line: index + 1, delimiter: meta.delimiter, names };
    })
    .filter((header) => knownNames(header) > 0)
    .sort((a, b) => knownNames(b) - knownNames(a) || width(b) - width(a));
  if (!first || width(first) > 1) return first;
  const below = others.find(({ line }) => line > first.line && line <= first.line + 2);
  return below ?? first;
}

/** The line of the first of rows that mostly have several cells. */
function firstWideLine(lines: string[], firstLine: number): number | undefined {
  const sample = lines.slice(firstLine - 1, firstLine + SAMPLE_LINES).join("\n");
  const isWide = (cells: string[]): boolean => cells.length > 1 && cells.some(isFilled);
  const rows = DELIMITERS.map((delimiter) => Papa.parse<string[]>(sample, { delimiter }).data).find(
    (all) => all.filter(isWide).length > all.filter((cells) => cells.some(isFilled)).length / 2,
  );
  return rows && firstLine + rows.findIndex(isWide);
}

/** Rows in which a comma is part of the query. A plural such as "Queries" may be the title of a table with no header. */
function singleColumn(file: string, lines: string[], firstLine: number, heading?: string): QueryRecord[] {
  const wide = (heading === undefined || /s$/i.test(heading)) && firstWideLine(lines, firstLine);
  if (wide) {
    throw new InputError(
      `${file}:${wide}: several columns, and none is named "text". Give the column of queries that name in a header row. If each whole line is a query, make the first line just: text`,
    );
  }
  const rows = csvRows(file, lines, firstLine, NO_DELIMITER);
  return rows.map(({ line, cells }) => toRecord(`${file}:${line}`, [["text", cells.join("")]]));
}

export function parseCsv(file: string, text: string, header: Header | undefined, notify: Notify): QueryRecord[] {
  const lines = text.split("\n");
  const firstLine = /^"?sep=/i.test(text) ? 2 : 1;
  const hasText = header?.names.some((name) => fieldOf(name) === "text");
  // A lone "skills" or "category" is more likely a title or a cell than a header.
  if (!header || (!hasText && knownNames(header) === 1 && header.line > firstLine)) {
    const records = singleColumn(file, lines, firstLine);
    const [first] = records;
    if (first) notify(`${first.source}: no "text" header, so "${first.text}" is read as the first query.`);
    return records;
  }
  const { names, delimiter } = header;
  if (names.length > QUERY_LIMITS.columns) throw overLimit(`${file}:${header.line}`, `${QUERY_LIMITS.columns} columns`);
  if (!hasText) throw new InputError(`${file}:${header.line}: no column holds the queries. ${renameHint(names)}`);
  if (lines.slice(firstLine - 1, header.line - 1).some((line) => /[^\s,;|]/.test(line))) {
    notify(`${file}:${header.line}: read as the header, and the lines above it are skipped.`);
  }
  if (names.length === 1) return singleColumn(file, lines, header.line + 1, names[0]);

  const rows = csvRows(file, lines, header.line + 1, delimiter).filter(
    ({ cells }) => !names.every((name, column) => (cells[column] ?? "").trim() === name),
  );
  const named = names.findLastIndex(isFilled) + 1;
  // A separator at the end of every row is harmless. In some rows only, it may be an empty cell pushed out by a comma.
  const narrowest = rows.reduce((least, { cells }) => Math.min(least, cells.length), Number.POSITIVE_INFINITY);
  const columns = [...names.entries()];
  const known = columns.filter(([, name]) => fieldOf(name));
  return rows.map(({ line, cells }, index) => {
    if (cells.slice(named).some(isFilled) || cells.length > Math.max(names.length, narrowest)) {
      throw new InputError(
        `${file}:${line}: ${cells.length} cells under ${named} column names. Put quotes around a cell that holds ${JSON.stringify(delimiter)}, or name every column.`,
      );
    }
    // One record is enough to tell of the columns that are ignored.
    return toRecord(
      `${file}:${line}`,
      (index === 0 ? columns : known).map(([column, name]) => [name, cells[column]]),
    );
  });
}
