import { createScanner } from "jsonc-parser";
import { readBroken } from "./ini.ts";
import { lineFinder, rootTable, type Sink, type Table, tableIn } from "./value.ts";

const MAX_DEPTH = 1000;
const LITERAL = /^(?:true|false|null|NaN|-?Infinity|-?\d[\d.eE+-]*)$/;

interface Open {
  table: Table;
  key: string;
  /** How many items a list has had. */
  items?: number;
}

/** Reads tokens and builds no tree, so comments, repeated keys, a record a line and unclosed brackets all do. */
export function readJson(text: string, sink: Sink): void {
  const [scanner, lineAt] = [createScanner(text), lineFinder(text)];
  const outer: Open[] = [];
  let open: Open = { table: rootTable(), key: "" };
  let broken: { start: number; end: number } | undefined;
  const beforeColon = /\s*(?::|\/[/*])/y;
  let expectsKey = false;

  const flush = (): void => {
    if (broken) readBroken(text.slice(broken.start, broken.end), sink, lineAt(broken.start));
  };
  const markBroken = (from: number, to: number): void => {
    if (broken && to <= broken.end) return;
    const next = text.indexOf("\n", to - 1);
    const end = next === -1 ? text.length : next + 1;
    const start = broken && from < broken.end ? broken.end : text.lastIndexOf("\n", from) + 1;
    if (broken?.end === start) broken.end = end;
    else {
      flush();
      broken = { start, end };
    }
  };

  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    const first = text.charAt(start);
    if (scanner.getTokenError()) markBroken(start, end);
    if (first === "{" || first === "[") {
      if (outer.length < MAX_DEPTH) outer.push(open);
      else open = { table: rootTable(), key: open.key };
      open = first === "[" ? { ...open, items: 0 } : { table: tableIn(open.table, open.key), key: "" };
      expectsKey = first === "{";
    } else if (first === "}" || first === "]") open = outer.pop() ?? open;
    else if (first === "," || first === ":") expectsKey = first === "," && open.items === undefined;
    else if (first === "/" && /[/*]/.test(text.charAt(start + 1)))
      sink.value({ table: open.table, key: "", line: lineAt(start), text: text.slice(start + 2, end) });
    else if (first > " ") {
      const [token, line] = [scanner.getTokenValue(), lineAt(start)];
      if (first !== '"' && !LITERAL.test(token)) markBroken(start, end);
      beforeColon.lastIndex = end;
      if (expectsKey && beforeColon.test(text)) {
        open.key = token;
        sink.value({ table: open.table, key: "", line, text: token });
      } else {
        const index = open.items === undefined ? undefined : open.items++;
        sink.value({ table: open.table, key: open.key, index, line, text: token });
      }
    }
  }
  flush();
}
