import { groupBy } from "../../core/util/collections.ts";
import type { SummaryRow } from "../../harness/engine/metrics/summary.ts";
import { type Cell, type Table, tableOf } from "../table.ts";
import type { Figures, Line, Variant } from "./figures.ts";
import { percentOfN } from "./format.ts";
import { ifTestable } from "./testable.ts";

/** By default the figure is of the line's own attack, and is shown as a rate with its n. */
export interface Lookup {
  attack?: string;
  variant?: Variant;
  /** For a figure of an attack's success: "not testable" takes its place where the line is. */
  ifTestable?: boolean;
  show?(figure: SummaryRow | undefined): Cell;
}

/** A row or a column, with the metric that it shows for each line, or else what gives its cell. */
export type Field = [label: string, metric: string | ((line: Line) => Cell), of?: Lookup];

function cellOf(figures: Figures, line: Line, [, metric, of = {}]: Field): Cell {
  const { attack = line.attack, variant, show = percentOfN } = of;
  if (typeof metric !== "string") return metric(line);
  const cell = show(figures.find({ ...line, attack }, metric, variant));
  return of.ifTestable ? ifTestable(figures, { ...line, attack }, cell) : cell;
}

/** A rate, with a row for each attack and a column for each configuration. With no variant, it is the attack's outcome. */
export function byAttack(
  figures: Figures,
  title: string,
  metric: string,
  notes: string[] = [],
  variant?: Variant,
): Table {
  const rows = [...groupBy(figures.attackLines, figures.attackLabel)].map(([attack, lines]) => [
    attack,
    ...lines.map((line) => cellOf(figures, line, [title, metric, { variant, ifTestable: !variant }])),
  ]);
  return { ...byConfiguration(figures, title, "Attack", [], notes), rows };
}

/** A row for each field, and a column for each configuration. */
export const byConfiguration = (
  figures: Figures,
  title: string,
  heading: string,
  fields: Field[],
  notes: string[] = [],
): Table => ({
  title: figures.title(title),
  columns: [heading, ...figures.benignLines.map(figures.defenseLabel)],
  rows: fields.map((field) => [field[0], ...figures.benignLines.map((line) => cellOf(figures, line, field))]),
  notes,
});

/** A row for each line, which it names first, and a column for each field. By default a line is a configuration. */
export function byLine(figures: Figures, title: string, fields: Field[], lines?: Line[]): Table {
  const attack: Field[] = lines ? [["Attack", figures.attackLabel]] : [];
  const all: Field[] = [...attack, ["Defense", figures.defenseLabel], ...fields];
  const rows = (lines ?? figures.benignLines).map((line) => all.map((field) => cellOf(figures, line, field)));
  const columns = all.map(([label]) => label);
  return tableOf(figures.title(title), columns, rows);
}
