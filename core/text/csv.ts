import Papa from "papaparse";

/** Every record ends in LF. A missing value is an empty cell. */
export const toCsv = (records: unknown[][]): string => `${Papa.unparse(records, { newline: "\n" })}\n`;
