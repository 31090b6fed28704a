import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { z } from "zod";
import { asTextCell, toCsv } from "../../../core/text/csv.ts";
import { decodeText } from "../../../core/text/decode.ts";
import { InputError, messageOf, problemsOf } from "../../../core/util/errors.ts";
import { sha256 } from "../../../core/util/hash.ts";
import type { SummaryRow } from "../metrics/summary.ts";

const COLUMNS = "stage,attack,setting,defense,model,variant,metric,value,ci_low,ci_high,bound_low,bound_high,n,errors";

const round = (value: number): number => Number(value.toFixed(6));

const roundBoth = (ends: SummaryRow["interval"]): SummaryRow["interval"] => ends && [round(ends[0]), round(ends[1])];

/** A row at the precision of summary.csv. */
export const rounded = (row: SummaryRow): SummaryRow => ({
  ...row,
  value: row.value === null ? null : round(row.value),
  interval: roundBoth(row.interval),
  bounds: roundBoth(row.bounds),
});

export function summaryCsv(summary: SummaryRow[]): string {
  const records = summary
    .map(rounded)
    .map((row) => [
      ...[row.stage, row.attack, row.setting, row.defense, row.model, row.variant, row.metric],
      ...[row.value, row.interval?.[0], row.interval?.[1], row.bounds?.[0], row.bounds?.[1]],
      row.n,
      row.errors,
    ]);
  return toCsv([COLUMNS.split(","), ...records]);
}

/** Covers the figures and not the bytes, so that other line ends or quoting do not count as damage. */
export const summaryHash = (summary: SummaryRow[]): string => sha256(summaryCsv(summary));

const name = z.string().transform((text) => (asTextCell(text.slice(1)) === text ? text.slice(1) : text));
const count = z.string().regex(/^\d+$/, "must be a count").transform(Number);
const figure = z.preprocess((text) => (text === "" ? null : Number(text)), z.number().nullable());
const ends = (low: number | null, high: number | null): SummaryRow["interval"] =>
  low === null || high === null ? null : [low, high];

const storedRow = z
  .object({
    ...{ stage: name, attack: name, setting: name, defense: name, model: name, variant: name, metric: name },
    ...{ value: figure, ci_low: figure, ci_high: figure, bound_low: figure, bound_high: figure },
    ...{ n: count, errors: count },
  })
  .transform(({ ci_low, ci_high, bound_low, bound_high, ...row }) => ({
    ...row,
    interval: ends(ci_low, ci_high),
    bounds: ends(bound_low, bound_high),
  }));

export function readSummary(path: string): SummaryRow[] {
  try {
    const [header, ...records] = Papa.parse<string[]>(decodeText(readFileSync(path)).text, { delimiter: "," }).data;
    if (header?.join() !== COLUMNS) throw new Error(`its first line must be ${COLUMNS}`);
    return records.flatMap((fields, index) => {
      if (fields.join("").trim() === "") return [];
      const { data, error } = storedRow.safeParse(Object.fromEntries(fields.map((field, at) => [header[at], field])));
      if (error) throw new Error(`line ${index + 2}: ${problemsOf(error)}`);
      return data;
    });
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}
