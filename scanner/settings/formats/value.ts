import type { Line } from "../../rules/hit.ts";

/** A mapping, an object or a section. Values that stand side by side share one. */
export interface Table {
  /** The keys that lead to it, as in `/hooks/Stop/hooks`. Lists add nothing. A long path keeps both ends. */
  path: string;
  parent?: Table;
}

/** A string, number or flag, with escapes undone. A comment, or a key that may be a sentence, has no `key`. */
export interface Value extends Line {
  table: Table;
  key: string;
  /** Its place in the list that `key` holds. */
  index?: number;
  /** As the file spells it, without its quotes. */
  written?: string;
  /** Its lines are the file's own. */
  isBlock?: boolean;
}

export interface Sink {
  value(value: Value): void;
  /** Lines that the format's parser refused. */
  unparsed(lines: Line): void;
}

export const rootTable = (): Table => ({ path: "" });

export function tableIn(parent: Table, key: string): Table {
  const { path } = parent;
  const whole = key ? `${path}/${key.slice(0, 60).replaceAll("/", " ")}` : path;
  return { path: whole.length > 300 ? whole.slice(0, 100) + whole.slice(-200) : whole, parent };
}

/** The line of each offset. Cheap while the offsets that are asked for lie near one another. */
export function lineFinder(text: string, firstLine = 1): (offset: number) => number {
  let [at, line] = [0, firstLine];
  return (offset) => {
    for (; at < offset; at++) if (text.charCodeAt(at) === 10) line++;
    for (; at > offset; at--) if (text.charCodeAt(at - 1) === 10) line--;
    return line;
  };
}

/** The lines that are not empty, one at a time. */
export function* linesOf(text: string, firstLine = 1): Iterable<Line> {
  const lineAt = lineFinder(text, firstLine);
  for (const match of text.matchAll(/[^\n]+/g)) yield { line: lineAt(match.index), text: match[0] };
}

/** Comments of the `#` kind, which parsers drop and an agent reads. */
export function readComments(text: string, sink: Sink, firstLine = 1): void {
  const [lineAt, table] = [lineFinder(text, firstLine), rootTable()];
  for (const { 1: comment = "", index } of text.matchAll(/(?<!\S)#+ ?([^\n]+)/g))
    sink.value({ table, key: "", line: lineAt(index), text: comment });
}
