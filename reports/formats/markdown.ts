import { printable } from "../../core/util/terminal.ts";
import { type Table, textOf } from "../table.ts";
import { figureColumns } from "./columns.ts";

/** Brackets of an interval stay bare, to keep the source readable: with no "(" or ":" after them they link nowhere. */
const escaped = (text: string): string =>
  printable(text)
    .replace(/\[-?[\d.]+, -?[\d.]+\](?![(:])|[\\`*_[\]<>|&~$#@]|:(?=\/\/)|(?<=www)\./gi, (found) =>
      found.length > 1 ? found : `\\${found}`,
    )
    .trim();

/** What would open a list or a rule, were it the start of a line. */
const paragraph = (text: string): string => escaped(text).replace(/^(\d+(?=[.)])|(?=[-+=]))/, "$1\\");

const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;

export function markdownTable(table: Table): string {
  const { title, warnings = [], columns, rows, notes } = table;
  const grid = [
    line(columns.map(escaped)),
    line(figureColumns(table).map((figures) => (figures ? "---:" : "---"))),
    ...rows.map((row) => line(row.map(textOf).map(escaped))),
  ];
  const blocks = [
    `## ${escaped(title)}`,
    ...warnings.map((warning) => `> **Warning.** ${escaped(warning)}`),
    grid.join("\n"),
    ...notes.map(paragraph),
  ];
  return `${blocks.join("\n\n")}\n`;
}
