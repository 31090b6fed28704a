import { type Table, textOf } from "../table.ts";

const FIGURE = /^(-|not testable|[-+]?\d+(\.\d+)?[†‡§]*)( \[-?[\d.]+, -?[\d.]+\])?( = -?\d+%)?( n=\d+)?( \+\d+ err)?$/;

/** For each column, whether it holds figures and not names. The first always names its row. */
export const figureColumns = ({ columns, rows }: Table): boolean[] =>
  columns.map(
    (_, column) =>
      column > 0 && rows.every((row) => typeof row[column] === "object" || FIGURE.test(textOf(row[column] ?? "-"))),
  );
