import Papa from "papaparse";
import { lineFinder, linesOf, readComments, rootTable, type Sink, tableIn } from "./value.ts";

/** No program acts on a cell, so cells have no key. */
export function readCsv(text: string, sink: Sink, delimiter: string): void {
  const [lineAt, table] = [lineFinder(text), rootTable()];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, meta }) {
      for (const cell of data) sink.value({ table, key: "", line: lineAt(start), text: cell });
      start = meta.cursor;
    },
  });
}

const OPTION = /^(-[if]|--(?:extra-)?index-url|--find-links)[\s=]*(\S+)/;

/** pip's list of packages, as the `dependencies` and `index-url` that other files would call them. */
export function readRequirements(text: string, sink: Sink): void {
  const table = tableIn(rootTable(), "project");
  for (const { line, text: whole } of linesOf(text)) {
    const entry = whole.replace(/(?<!\S)#.*/s, "").trim();
    const address = OPTION.exec(entry)?.[2];
    sink.value({ table, key: address ? "index-url" : "dependencies", index: 0, line, text: address ?? entry });
  }
  readComments(text, sink);
}
