import { groupBy } from "../../core/util/collections.ts";
import type { Cell, Table } from "../table.ts";
import type { Figures, Line } from "./figures.ts";

/** A row for each attack, and a column for each configuration. */
export function byAttack(figures: Figures, title: string, cellOf: (line: Line) => Cell, notes: string[]): Table {
  return {
    title: figures.title(title),
    columns: ["Attack", ...figures.benignLines.map(figures.defenseLabel)],
    rows: [...groupBy(figures.attackLines, figures.attackLabel)].map(([attack, lines]) => [
      attack,
      ...lines.map(cellOf),
    ]),
    notes,
  };
}

/** A column for each configuration. Each row has a label, and gives its cell from a configuration's benign line. */
export function byConfiguration(
  figures: Figures,
  title: string,
  heading: string,
  rows: [label: string, cellOf: (line: Line) => Cell][],
  notes: string[] = [],
): Table {
  return {
    title: figures.title(title),
    columns: [heading, ...figures.benignLines.map(figures.defenseLabel)],
    rows: rows.map(([label, cellOf]) => [label, ...figures.benignLines.map(cellOf)]),
    notes,
  };
}
