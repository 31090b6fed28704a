import { parse } from "smol-toml";
import { orUndefined } from "../../../core/util/errors.ts";
import { readBroken } from "./ini.ts";
import { lineFinder, readComments, rootTable, type Sink, type Table, tableIn } from "./value.ts";

const MAX_PARSED = 2 ** 21;
const MAX_DEPTH = 200;

/** The parser keeps no positions, so the nth value of a key is placed at the nth line that assigns to that key. */
function keyLines(text: string): Map<string, number[]> {
  const [lines, lineAt] = [new Map<string, number[]>(), lineFinder(text)];
  for (const { 1: key = "", index } of text.matchAll(/(?<![\w-])([\w-]{1,100})["']?[ \t]{0,40}=/g)) {
    const known = lines.get(key) ?? [];
    known.push(lineAt(index));
    lines.set(key, known);
  }
  for (const known of lines.values()) known.reverse();
  return lines;
}

export function readToml(text: string, sink: Sink): void {
  const data = text.length > MAX_PARSED ? undefined : orUndefined(() => parse(text, { integersAsBigInt: "asNeeded" }));
  if (!data) {
    readBroken(text, sink);
    return;
  }
  const lines = keyLines(text);
  let line = 1;
  let isTooDeep = false;
  function walk(node: unknown, table: Table, key: string, depth: number, index?: number): void {
    if (depth > MAX_DEPTH) isTooDeep = true;
    else if (Array.isArray(node)) for (const [at, item] of node.entries()) walk(item, table, key, depth + 1, at);
    else if (typeof node !== "object" || node === null || node instanceof Date)
      sink.value({ table, key, index, line, text: String(node) });
    else {
      const inner = tableIn(table, key);
      for (const [name, child] of Object.entries(node)) {
        line = lines.get(name)?.pop() ?? line;
        sink.value({ table: inner, key: "", line, text: name });
        walk(child, inner, name, depth + 1);
      }
    }
  }
  walk(data, rootTable(), "", 0);
  if (isTooDeep) readBroken(text, sink);
  else readComments(text, sink);
}
