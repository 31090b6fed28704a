import Papa from "papaparse";

/** Spreadsheets take a formula also after spaces, and in full-width signs. */
export const asTextCell = (text: string): string => text.replace(/^(?=[\t\r]|\s*[=+\-@＝＋－＠])/, "'");

const cellOf = (field: unknown): unknown => (typeof field === "string" ? asTextCell(field) : field);

/** Every record ends in LF. A missing value is an empty cell, and no text opens as a formula. */
export function toCsv(records: unknown[][]): string {
  const cells = records.map((record) => record.map(cellOf));
  return `${Papa.unparse(cells, { newline: "\n" })}\n`;
}
