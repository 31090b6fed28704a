import CliTable from "cli-table3";
import { printable } from "../core/util/terminal.ts";
import { type Table, textOf } from "./table.ts";

const NOTE_WIDTH = 120;

const NO_BORDERS = Object.fromEntries(
  ["top", "bottom", "left", "right", "mid"]
    .flatMap((side) => [side, `${side}-mid`, `${side}-left`, `${side}-right`])
    .map((name) => [name, ""]),
);

function layOut(rows: string[][], options: CliTable.TableConstructorOptions = {}): string[] {
  const style = { head: [], border: [], "padding-left": 0, "padding-right": 0 };
  const table = new CliTable({ chars: { ...NO_BORDERS, middle: "  " }, style, ...options });
  table.push(...rows.map((row) => row.map(printable)));
  return table
    .toString()
    .split("\n")
    .map((line) => line.trimEnd());
}

const wrapped = (paragraphs: string[]): string[] =>
  paragraphs.flatMap((paragraph) => layOut([[paragraph]], { colWidths: [NOTE_WIDTH], wordWrap: true }));

export function renderTable({ title, warnings = [], columns, rows, notes, advice = [], rowsPrinted }: Table): string {
  const shown = rows.slice(0, rowsPrinted);
  const more =
    shown.length < rows.length
      ? [`The first ${shown.length} of ${rows.length}. "skillsec report RUN --out DIR" writes them all.`]
      : [];
  const [header = "", ...body] = layOut([columns, ...shown.map((row) => row.map(textOf))]);
  const rule = "-".repeat(Math.max(header.length, ...body.map((line) => line.length)));
  return [
    printable(title),
    ...wrapped(warnings),
    rule,
    header,
    rule,
    ...body,
    rule,
    ...wrapped([...notes, ...more, ...advice]),
    "",
  ].join("\n");
}
