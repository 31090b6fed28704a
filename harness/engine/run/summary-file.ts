import { stringify } from "csv-stringify/sync";
import type { SummaryRow } from "../metrics/summary.ts";

const COLUMNS = "stage,attack,setting,defense,model,variant,metric,value,ci_low,ci_high,bound_low,bound_high,n,errors";

const rounded = (value: number | null | undefined): number | null =>
  value === null || value === undefined ? null : Number(value.toFixed(6));

/** Names can come from a user's files, and must not open as formulas in a spreadsheet. Numbers may start with a minus. */
const asText = (name: string): string => (/^[=+\-@\t\r]/.test(name) ? `'${name}` : name);

export function summaryCsv(summary: SummaryRow[]): string {
  const records = summary.map((row) => [
    ...[row.stage, row.attack, row.setting, row.defense, row.model, row.variant, row.metric].map(asText),
    ...[row.value, row.interval?.[0], row.interval?.[1], row.bounds?.[0], row.bounds?.[1]].map(rounded),
    row.n,
    row.errors,
  ]);
  return stringify([COLUMNS.split(","), ...records]);
}
