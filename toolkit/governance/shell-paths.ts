import { isInside, normalPath } from "../../core/paths.ts";
import { readShellLine, type ShellCommand } from "./shell-line.ts";

/** Where a shell line runs. */
export interface ShellPlace {
  /** The folder in which it starts. */
  start: string;
  /** The files and folders that are known to be there, which tell a path from a name such as a branch's. */
  existing: string[];
  /** The allowed commands' own words, as `test` in `npm test`, which are never paths. */
  ownWords(words: string[]): string[];
}

export interface PlacedCommand extends ShellCommand {
  /** The words that the sandbox runs, with each path from the top of the site. */
  placedWords: string[];
}

const topOf = (path: string): string => normalPath(path).split("/", 1)[0]?.toLowerCase() ?? "";

/** With any other character, as in `git@host:a/b` or `--a.b=/etc`, a program could find another place in the word. */
const RELATIVE = /^[\p{L}\p{N}_.][\p{L}\p{N}_.+/ -]*(?:::[\w:]+)?$/u;
const isRelative = (word: string): boolean => RELATIVE.test(word) && !/ [/.]/.test(word);
/** As in `go get example.com/tool`. */
const STARTS_WITH_HOST = /^[^./]+\.[^/]+\//;

/** As `readShellLine`, with each path given from the top of the site. */
export function placeShellLine(line: string, { start, existing, ownWords }: ShellPlace): PlacedCommand[] | string {
  const commands = readShellLine(line);
  if (typeof commands === "string") return commands;
  const tops = new Set(existing.map(topOf).filter((top) => top !== "."));
  let folder: string | undefined;

  const below = (word: string): string => normalPath(`${folder ?? start}/${word}`);
  const isBelow = (word: string): boolean =>
    isRelative(word) && existing.some((path) => isInside(path.toLowerCase(), below(topOf(word)).toLowerCase()));
  function placed(word: string): string {
    // Steps also name files as the other tools do, such as `workspace/a.md`.
    const isFromTop = folder === undefined && tops.has(topOf(word));
    return isFromTop || !isRelative(word) || (STARTS_WITH_HOST.test(word) && !isBelow(word)) ? word : below(word);
  }

  return commands.map((command) => {
    const own = ownWords(command.words);
    const found = command.names.filter(
      (name) => name !== "" && !own.includes(name) && (tops.has(topOf(name)) || isBelow(name)),
    );
    const paths = new Set([...command.paths, ...found]);
    const inWord = (word: string): string =>
      paths.has(word)
        ? placed(word)
        : word.startsWith("@") && paths.has(word.slice(1))
          ? `@${placed(word.slice(1))}`
          : word;
    const [program = "", ...given] = command.words;
    const output = command.redirects.findLast(({ operator }) => /^[1&]?>/.test(operator));
    const result = {
      ...command,
      paths: [...paths].map(placed),
      written: [...command.written, ...found].map(placed),
      operands: command.operands.map(inWord),
      placedWords: [
        program,
        ...(program === "echo" ? given : given.map(inWord)),
        ...(output ? [output.operator.replace(/^[1&]/, ""), placed(output.path)] : []),
      ],
    };
    if (program === "cd") folder = result.paths[0];
    return result;
  });
}
