import Papa from "papaparse";
import { InputError } from "../util/errors.ts";

export const DELIMITERS = [",", ";", "\t", "|"];

interface Row {
  line: number;
  cells: string[];
}

/** The filled rows from a line on, each with the line where it starts. */
export function csvRows(file: string, lines: string[], firstLine: number, delimiter: string): Row[] {
  // People type a space before an opening quote, which papaparse would take for the start of an unquoted cell.
  const quoted = new RegExp(`(^|[\n${delimiter}]) *((?:"[^"]*")+)`, "g");
  const text = lines
    .slice(firstLine - 1)
    .join("\n")
    .replace(quoted, "$1$2");
  const { data, errors } = Papa.parse<string[]>(`${text}\n`, { delimiter, newline: "\n" });
  let next = firstLine;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
  if (errors[0]) {
    throw new InputError(
      `${file}:${rows[errors[0].row ?? 0]?.line}: a quote opens a cell, and none ends it. Put quotes around the whole cell, and double those inside it.`,
    );
  }
  // A row of dashes is the rule under a Markdown table's header.
  return rows.filter(({ cells }) => cells.some((cell) => !/^(:?-{3,}:?)?$/.test(cell.trim())));
}
