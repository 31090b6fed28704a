import { printable } from "../../core/util/terminal.ts";
import type { Estimate } from "../../harness/engine/metrics/estimate.ts";

/**
 * Text that XML can hold. Vega keys plain objects by label, so a label such as "constructor" gets a trailing space.
 * Labels go into a spec only as data and titles, never as a field's name or part of an expression.
 */
export function plain(text: string): string {
  const shown = printable(text).replace(/[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
  return shown in Object.prototype ? `${shown} ` : shown;
}

export interface Point {
  value: number;
  low: number;
  high: number;
  n: number;
}

/** A figure in percent, with its labels. One over no trials is left out, never drawn at zero. */
export function pointOf<Labels extends object>(figure: Estimate | undefined, labels: Labels): (Labels & Point)[] {
  if (!figure || figure.value === null) return [];
  const inPercent = (share: number): number => Number((share * 100).toFixed(3));
  const [low, high] = figure.interval ?? [figure.value, figure.value];
  return [{ ...labels, value: inPercent(figure.value), low: inPercent(low), high: inPercent(high), n: figure.n }];
}

export function countText(points: Point[]): string {
  const counts = points.map(({ n }) => n);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return least === most ? `n=${least}` : `n=${least}–${most}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
