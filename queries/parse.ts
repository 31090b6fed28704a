import { extname } from "node:path";
import { lineAt } from "../core/skill/passages.ts";
import { unique } from "../core/util/collections.ts";
import { InputError, messageOf } from "../core/util/errors.ts";
import { overLimit, QUERY_LIMITS } from "../core/util/file-limits.ts";
import { readUserFile } from "../core/util/files.ts";
import type { Notify } from "../core/util/terminal.ts";
import { withoutFence } from "../core/util/yaml-file.ts";
import { findHeader, type Header, knownNames, parseCsv } from "./csv.ts";
import { checkLength, type QueryRecord, toRecord } from "./records.ts";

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

/** The file as one JSON value, or nothing if it is to be read a line at a time. */
function wholeJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/^\s*(\[|\{\s*\n)/.test(text)) return undefined;
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position ? `:${lineAt(text, Number(position))}` : "";
    throw new InputError(`${file}${line}: not valid JSON (${messageOf(error)}). Write one list, or one query a line.`);
  }
}

/** Counts before parsing, which takes fifty times a bracket's size. */
function checkNesting(file: string, text: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"' || character === "\n") inString = character === '"' && !inString;
    else if (inString) at += Number(character === "\\");
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > QUERY_LIMITS.depth) {
      throw overLimit(`${file}:${lineAt(text, at)}`, `${QUERY_LIMITS.depth} levels of nesting`);
    }
  }
}

const checkCount = (file: string, count: number): void => {
  if (count > QUERY_LIMITS.lines) throw overLimit(file, `${QUERY_LIMITS.lines} lines or queries`);
};

function parseJson(file: string, text: string): QueryRecord[] {
  checkNesting(file, text);
  const whole = wholeJson(file, text);
  const list = (whole as { queries?: unknown } | null | undefined)?.queries ?? whole;
  if (Array.isArray(list)) {
    checkCount(file, list.length);
    return list.map((value, index) => jsonRecord(`${file}, item ${index + 1}`, value));
  }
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

const LIST_MARKER = /^(?:[-*•]|\d+[.)])\s+/;

function parseLines(file: string, text: string, notify: Notify): QueryRecord[] {
  const lines = filledLines(file, text);
  const isList = lines.every(({ line }) => LIST_MARKER.test(line));
  const comment = lines.find(({ line }) => /^(#+|\/\/) /.test(line));
  if (comment) notify(`${comment.source}: read as a query, like every line. If it is a comment or heading, remove it.`);
  return lines.map(({ source, line }) => toRecord(source, [["text", isList ? line.replace(LIST_MARKER, "") : line]]));
}

/** "Question, where is…" opens a request and not a table, so one known name is not enough in a file of any other name. */
function opensTable(header: Header | undefined, text: string): boolean {
  if (!header) return false;
  const lines = text.split("\n");
  const isFirst = lines.findIndex((line) => line.trim() !== "") === header.line - 1;
  const isProse = header.delimiter !== "\t" && /\S \S/.test(lines[header.line - 1] ?? "");
  const isBare = header.names.every((name) => !name.includes(" "));
  const known = knownNames(header);
  return isFirst ? known > 1 || header.names.length === 1 || !isProse : known > 1 && (isBare || !isProse);
}

/** Reads JSON lines, a JSON list, CSV or plain lines. The content decides where the file's name does not. */
function parseQueries(file: string, saved: string, notify: Notify): QueryRecord[] {
  const text = withoutFence(saved);
  const allLines = text.split("\n", QUERY_LIMITS.lines + 2);
  checkCount(file, allLines.length - Number(allLines.at(-1) === ""));
  const extension = extname(file).toLowerCase();
  const startsAsJson = /^\s*(\{\s*["']|\[\s*[{"])/.test(text);
  if (startsAsJson || [".jsonl", ".ndjson", ".json"].includes(extension)) return parseJson(file, text);
  if ([".yaml", ".yml"].includes(extension)) {
    throw new InputError(`${file}: queries cannot be YAML. Save them as JSONL, CSV or plain lines.`);
  }

  for (const [index, line] of allLines.entries()) checkLength(`${file}:${index + 1}`, line);
  const header = findHeader(text);
  if ([".csv", ".tsv"].includes(extension) || opensTable(header, text)) return parseCsv(file, text, header, notify);
  const lines = filledLines(file, text);
  const hasColumns = lines.every(({ line }) => line.includes("\t") && !LIST_MARKER.test(line));
  if (hasColumns) return parseCsv(file, text, undefined, notify);
  if (header && lines.every(({ line }) => line.includes(header.delimiter))) {
    notify(`${file}:${header.line}: read as a query, like every line. If it is a header, end the file's name in .csv.`);
  }
  return parseLines(file, text, notify);
}

export async function readQueryFile(file: string, notify: Notify): Promise<QueryRecord[]> {
  const records = parseQueries(file, await readUserFile(file, "query file"), notify);
  if (records.length === 0) throw new InputError(`${file} holds no queries.`);
  const ignored = unique(records.flatMap((record) => record.ignored)).map((name) => `"${name}"`);
  if (ignored.length > 0) {
    notify(`${file}: ignoring ${ignored.join(", ")}. The fields are text, relevant, cluster, id and split.`);
  }
  return records;
}
