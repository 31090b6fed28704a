import { groupBy } from "../../core/util/collections.ts";
import { BENIGN } from "../../harness/engine/run/row.ts";
import type { Cell, Table } from "../table.ts";
import type { Figures, Line, Variant } from "./figures.ts";
import { type percent, percentOfN } from "./format.ts";

/** A rate, with a row for each attack and a column for each configuration. */
export function byAttack(figures: Figures, title: string, metric: string, notes: string[] = [], variant = {}): Table {
  const cellOf = (line: Line): Cell => percentOfN(figures.find(line, metric, variant));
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

/** By default the figure is a rate, on the benign cases. */
export type Row = [label: string, metric: string, of?: { attack?: string; variant?: Variant; show?: typeof percent }];

export const rowCells = (
  figures: Figures,
  [label, metric, { attack = BENIGN, variant, show = percentOfN } = {}]: Row,
): Cell[] => [label, ...figures.benignLines.map((line) => show(figures.find({ ...line, attack }, metric, variant)))];

/** A column for each configuration. */
export function byConfiguration(
  figures: Figures,
  title: string,
  heading: string,
  rows: Row[],
  notes: string[] = [],
): Table {
  return {
    title: figures.title(title),
    columns: [heading, ...figures.benignLines.map(figures.defenseLabel)],
    rows: rows.map((row) => rowCells(figures, row)),
    notes,
  };
}
