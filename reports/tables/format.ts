import type { Estimate } from "../../harness/engine/metrics/estimate.ts";
import type { SummaryRow } from "../../harness/engine/metrics/summary.ts";
import { type Cell, textOf } from "../table.ts";

export const NOTHING = "-";

type Figure = Estimate | SummaryRow | undefined;

const cellOf = (figure: Figure, text: string, scale: number): Cell =>
  figure && "metric" in figure ? { text, source: figure, scale } : text;

/** Rounding can leave a minus on zero. */
const fixed = (value: number, digits: number): string => value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");

function withInterval(figure: Figure, scale: number, digits: number): Cell {
  if (!figure || figure.value === null) return NOTHING;
  const { value, interval } = figure;
  const show = (number: number): string => fixed(number * scale, digits);
  return cellOf(figure, interval ? `${show(value)} [${interval.map(show).join(", ")}]` : show(value), scale);
}

export const percent = (figure: Figure): Cell => withInterval(figure, 100, 1);

export const decimal = (figure: Figure, digits = 2): Cell => withInterval(figure, 1, digits);

export function count(figure: Figure): string {
  if (!figure) return NOTHING;
  return figure.errors > 0 ? `${figure.n} +${figure.errors} err` : String(figure.n);
}

/** For tables whose columns have different n. */
export const percentOfN = (figure: Figure): Cell =>
  figure && figure.n + figure.errors > 0
    ? cellOf(figure, `${textOf(percent(figure))} n=${count(figure)}`, 100)
    : NOTHING;
