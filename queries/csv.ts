import { parse } from "csv-parse/sync";
import { InputError, messageOf } from "../harness/util/errors.ts";
import { fieldOf, type QueryRecord, toRecord } from "./records.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a header is looked for, below title rows. */
const HEADER_LINES = 20;

export interface Header {
  line: number;
  delimiter: string;
  names: string[];
}

function rowsOf(
  file: string,
  text: string,
  delimiter: string,
  linesBefore: number,
): { line: number; cells: string[] }[] {
  const rows: { line: number; cells: string[] }[] = [];
  try {
    parse("\n".repeat(linesBefore) + text, {
      delimiter,
      record_delimiter: "\n",
      relax_quotes: true,
      relax_column_count: true,
      ltrim: true,
      on_record: (cells: string[], { lines }) => void rows.push({ line: lines, cells }),
    });
  } catch (error) {
    throw new InputError(`${file} is not valid CSV: ${messageOf(error)}`);
  }
  return rows.filter(({ cells }) => cells.some((cell) => cell.trim() !== ""));
}

/** The line, among the first, that names a text column and the most other columns. */
export function findHeader(text: string): Header | undefined {
  const known = ({ names }: Header): number => names.filter(fieldOf).length;
  return text
    .split("\n", HEADER_LINES)
    .flatMap((line, index) =>
      DELIMITERS.map((delimiter) => {
        const names = line.split(delimiter).map((name) => name.trim().replace(/^"|"$/g, ""));
        return { line: index + 1, delimiter, names };
      }),
    )
    .filter(({ names }) => names.some((name) => fieldOf(name) === "text"))
    .sort((a, b) => known(b) - known(a))[0];
}

export function parseCsv(file: string, text: string, header: Header | undefined): QueryRecord[] {
  const body = text
    .split("\n")
    .slice(header?.line ?? 0)
    .join("\n");
  if (!header) {
    const wide = DELIMITERS.map((delimiter) => rowsOf(file, body, delimiter, 0)).find(
      (rows) => rows.length > 1 && rows.every(({ cells }) => cells.length > 1),
    );
    if (wide) throw new InputError(`${file} has several columns and no header. Add one that names the "text" column.`);
  }
  if (!header || header.names.length === 1) {
    // With one column, a comma is part of the query.
    const rows = rowsOf(file, body, "\0", header?.line ?? 0);
    return rows.map(({ line, cells }) => toRecord(`${file}:${line}`, [["text", cells.join("")]]));
  }

  const { names, delimiter } = header;
  return rowsOf(file, body, delimiter, header.line)
    .filter(({ cells }) => !names.every((name, column) => cells[column]?.trim() === name))
    .map(({ line, cells }) => {
      if (cells.slice(names.length).some((cell) => cell.trim() !== "")) {
        throw new InputError(
          `${file}:${line}: ${cells.length} cells under ${names.length} column names. Put quotes around a cell that holds ${JSON.stringify(delimiter)}.`,
        );
      }
      return toRecord(
        `${file}:${line}`,
        names.map((name, column) => [name, cells[column]]),
      );
    });
}
