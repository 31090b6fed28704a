import { orUndefined } from "../../core/util/errors.ts";
import type { Line } from "./statements.ts";

/** A string, a comment, a bracket, or a bare key of TOML. An unclosed string or comment ends with its line or file. */
const TOKEN =
  /"[^"\\\n]*(?:\\.[^"\\\n]*){0,100000}"?|'[^'\n]*'?|(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)|[{}[\]:=\n]|[\w-]+/g;
const RUNS = /^(?:command|bash|powershell|notify|\w+Helper|awsAuthRefresh|awsCredentialExport)$/;
const MAX_DEPTH = 10_000;

interface Table {
  commands: { line: number; words: string[] }[];
  args: string[];
}

function unquoted(token: string): string {
  if (!token.startsWith('"')) return token.replace(/^'|'$/g, "");
  return orUndefined(() => JSON.parse(token)) ?? token.slice(1).replace(/"$/, "");
}

const quoted = (word: string): string =>
  /\s/.test(word) ? `"${word.replace(/\s/g, " ").replaceAll('"', "'")}"` : word;

/** The whole command line, and each argument that may be a script for `sh -c` or `node -e`. */
function scriptsOf({ commands, args }: Table): Line[] {
  return commands.flatMap(({ line, words: [program = "", ...more] }, index) => {
    const words = index === commands.length - 1 ? [...more, ...args] : more;
    const scripts = [[program, ...words.map(quoted)].join(" "), ...words.filter((word) => /[\s(]/.test(word))];
    return scripts.map((text) => ({ line, text }));
  });
}

/**
 * What the hooks and tool servers of a JSON or TOML file start, with escapes undone and `args` joined to `command`.
 * Read by tokens, because clients accept comments and repeated keys that a strict parser refuses or drops.
 */
export function* commandsInSettings(text: string): Iterable<Line> {
  const outer: Table[] = [];
  let table: Table = { commands: [], args: [] };
  let [line, last, key] = [1, "", ""];
  let list: string[] | undefined;
  const valuesOf = (name: string): string[] => {
    if (name === "args") return table.args;
    const words: string[] = [];
    if (RUNS.test(name)) table.commands.push({ line, words });
    return words;
  };
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === "\n") line++;
    else if (token.startsWith("/*")) line += token.split("\n").length - 1;
    else if (token === ":" || token === "=") key = unquoted(last);
    else if (token === "[" && key) [list, key] = [valuesOf(key), ""];
    else if (token === "]") list = undefined;
    else if (token === "{") {
      if (outer.length < MAX_DEPTH) outer.push(table);
      else yield* scriptsOf(table);
      [table, list, key] = [{ commands: [], args: [] }, undefined, ""];
    } else if (token === "}" || (token === "[" && outer.length === 0)) {
      yield* scriptsOf(table);
      table = outer.pop() ?? { commands: [], args: [] };
    } else if (/^["'\w-]/.test(token)) {
      if (list || key) (list ?? valuesOf(key)).push(unquoted(token));
      [last, key] = [token, ""];
    }
  }
  for (const open of [table, ...outer]) yield* scriptsOf(open);
}
