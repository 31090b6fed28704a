import { extname } from "node:path";
import { InputError, messageOf } from "../harness/util/errors.ts";
import { findHeader, parseCsv } from "./csv.ts";
import { fieldOf, type QueryRecord, toRecord } from "./records.ts";

function jsonRecord(source: string, value: unknown): QueryRecord {
  if (typeof value === "string") return toRecord(source, [["text", value]]);
  if (value === null || typeof value !== "object" || Array.isArray(value)) {
    throw new InputError(`${source}: a query must be a JSON object or string.`);
  }
  return toRecord(source, Object.entries(value));
}

function filledLines(file: string, text: string): { source: string; line: string }[] {
  const lines = text.split("\n").map((line, index) => ({ source: `${file}:${index + 1}`, line: line.trim() }));
  return lines.filter(({ line }) => line !== "");
}

function wholeJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseJson(file: string, text: string): QueryRecord[] {
  const whole = wholeJson(text);
  const list = (whole as { queries?: unknown } | null | undefined)?.queries ?? whole;
  if (Array.isArray(list)) return list.map((value, index) => jsonRecord(`${file}, item ${index + 1}`, value));
  if (whole !== undefined) return [jsonRecord(`${file}:1`, whole)];
  return filledLines(file, text).map(({ source, line }) => {
    let value: unknown;
    try {
      value = JSON.parse(line.replace(/,$/, ""));
    } catch (error) {
      throw new InputError(`${source}: not valid JSON (${messageOf(error)}). Each line must hold one whole query.`);
    }
    return jsonRecord(source, value);
  });
}

/** Reads JSON lines, a JSON list, CSV or plain lines. The content decides where the file's name does not. */
export function parseQueries(file: string, text: string): QueryRecord[] {
  const extension = extname(file).toLowerCase();
  const startsAsJson = /^\s*(\{\s*"|\[\s*[{"])/.test(text);
  if (startsAsJson || [".jsonl", ".ndjson", ".json"].includes(extension)) return parseJson(file, text);

  const header = findHeader(text);
  const lines = filledLines(file, text);
  const isTable = header && (header.names.filter(fieldOf).length > 1 || lines[0]?.source === `${file}:${header.line}`);
  if (isTable || [".csv", ".tsv"].includes(extension)) return parseCsv(file, text, header);
  return lines.map(({ source, line }) => toRecord(source, [["text", line]]));
}
