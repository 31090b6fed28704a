import CliTable from "cli-table3";
import { printable } from "../core/util/terminal.ts";
import { type Table, textOf } from "./table.ts";
import { wrap } from "./wrap.ts";

/** Of running text, and of the headline. */
export const WIDTH = 100;

const NO_BORDERS = Object.fromEntries(
  ["top", "bottom", "left", "right", "mid"]
    .flatMap((side) => [side, `${side}-mid`, `${side}-left`, `${side}-right`])
    .map((name) => [name, ""]),
);

export function layOut(rows: string[][], widths: Table["widths"] = []): string[] {
  const style = { head: [], border: [], "padding-left": 0, "padding-right": 0 };
  const table = new CliTable({
    chars: { ...NO_BORDERS, middle: "  " },
    style,
    colWidths: [...widths],
    wordWrap: widths.length > 0,
  });
  table.push(...rows.map((row) => row.map(printable)));
  return table
    .toString()
    .split("\n")
    .map((line) => line.trimEnd());
}

export const wrapped = (paragraphs: string[], indent = ""): string[] =>
  paragraphs
    .filter(Boolean)
    .flatMap((paragraph) => wrap(printable(paragraph), WIDTH - indent.length).map((line) => indent + line));

export function renderTable({
  title,
  warnings = [],
  columns,
  rows,
  notes,
  advice = [],
  rowsPrinted,
  widths,
}: Table): string {
  const shown = rows.slice(0, rowsPrinted);
  const more =
    shown.length < rows.length
      ? [`The first ${shown.length} of ${rows.length}. "skillsec report RUN --out DIR" writes them all.`]
      : [];
  const [header = "", ...body] = layOut([columns, ...shown.map((row) => row.map(textOf))], widths);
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
