import { linesOf, rootTable, type Sink, type Table, tableIn } from "./value.ts";

const SECTION = /^\[{1,2}([^[\]]{1,200})\]{1,2}$/;
const ASSIGNMENT = /^["']?([\w@/.:-]{1,200}?)["']?\s{0,40}(?:=|:(?=\s|$))\s*(.*)$/s;
const MAX_DEPTH = 100;

const unquoted = (text: string): string => /^(["'])(.*)\1,?$/s.exec(text)?.[2] ?? text;

/**
 * Reads `key = value` and `key: value` under sections and indentation. INI has no one grammar, and this is also what
 * is left to do with text that another parser refused. A line without a key continues the key above it.
 */
export function readIni(text: string, sink: Sink, firstLine = 1): void {
  let section = rootTable();
  let open: { indent: number; key: string; outer: Table; inner: Table; items: number }[] = [];
  for (const { line, text: whole } of linesOf(text, firstLine)) {
    const [lead = ""] = /^\s*(?:- +)?/.exec(whole) ?? [];
    const rest = whole.slice(lead.length).trimEnd();
    if (rest === "") continue;
    const name = SECTION.exec(rest)?.[1];
    if (name && lead === "") [section, open] = [name.split(".").reduce(tableIn, rootTable()), []];
    else if (/^[#;]/.test(rest)) sink.value({ table: section, key: "", line, text: rest.slice(1).trim() });
    else {
      while ((open.at(-1)?.indent ?? -1) >= lead.length) open.pop();
      const above = open.at(-1);
      const [, key, value = ""] = ASSIGNMENT.exec(rest) ?? [];
      if (key === undefined) {
        const index = above && lead.includes("-") ? above.items++ : undefined;
        sink.value({ table: above?.outer ?? section, key: above?.key ?? "", index, line, text: unquoted(rest) });
        continue;
      }
      if (above && lead.includes("-")) above.inner = tableIn(above.outer, above.key);
      const table = above?.inner ?? section;
      if (open.length < MAX_DEPTH)
        open.push({ indent: lead.length, key, outer: table, inner: tableIn(table, key), items: 0 });
      if (!/^(?:[|>][+-]?)?$/.test(value)) sink.value({ table, key, line, text: unquoted(value) });
    }
  }
}

export function readBroken(text: string, sink: Sink, firstLine = 1): void {
  readIni(text, sink, firstLine);
  sink.unparsed({ line: firstLine, text });
}
