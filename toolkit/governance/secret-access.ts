import { posix } from "node:path";
import picomatch from "picomatch";
import { isInside, normalPath } from "../../core/paths.ts";
import { isSecretFile } from "../../core/secrets/files.ts";
import type { ShellCommand } from "./shell-line.ts";

type Command = Pick<ShellCommand, "words" | "paths"> & { operands?: string[] };

/** A word without a dot or a slash, such as `API_KEY`, is far more often a search term than a file. */
const FILE_LIKE = /[./]|^id_/i;
const VARIABLES_IN_CODE = /\b(?:process|import\.meta|Deno|Bun)\.env\b/g;

/** The files that a word names in any part of it: `HEAD:.env`, `a.txt,.env`, `-f.env`, `open(".env")`, `.env*`. */
function namedIn(word: string): string[] {
  // Any of a group's first few letters could be the option that takes the rest as its value.
  const joined = /^-[a-z]/i.test(word) ? [2, 3, 4, 5].map((start) => word.slice(start)) : [];
  const parts = [word, ...joined].flatMap((text) =>
    text
      .replace(VARIABLES_IN_CODE, "")
      .replace(/[*?]/g, "")
      .split(/[\s"'`=:,;@(){}[\]<>|&]+/),
  );
  const isWhole = (part: string): boolean => word === part && part.toLowerCase() === "credentials";
  return parts
    .filter((part) => FILE_LIKE.test(part) || isWhole(part))
    .map(normalPath)
    .filter(isSecretFile);
}

/** Matching takes time that grows steeply with the wildcards, so a pattern with more is taken to match. */
const MAX_WILDCARDS = 3;

/** A shell leaves a quoted glob alone, but `git`, `find` and `tar` expand it themselves, in any folder. */
function matchedBy(word: string, files: string[]): string[] {
  const glob = normalPath(word.split(/[=:()|]/).at(-1) ?? "");
  if (/\s/.test(word) || !/[*?[{]/.test(glob)) return [];
  if (glob.length > 255 || (glob.match(/\*+|[{+]/g) ?? []).length > MAX_WILDCARDS) return files;
  // With `bash`, a star also matches slashes, as git's does.
  const matches = picomatch([glob, `**/${glob}`], { bash: true, dot: true, nocase: true, nonegate: true });
  return files.filter((file) => matches(file));
}

/** A search's option whose value, as in `-A 3`, must not be counted as its pattern. */
const MAY_TAKE_VALUE = /^-[a-zA-Z]*[ABCDMTdfgjmt]$|^--(?!recursive$)[\w-]+$/;

/** The folders whose every file a command reads, or gives another name. */
function foldersReadBy({ words: [command = ""], operands = [], paths }: Command): string[] {
  const program = posix.basename(command);
  const has = (option: RegExp): boolean => operands.some((word) => option.test(word));
  const values = operands.filter((word) => !word.startsWith("-")).map(normalPath);
  /** A search that names no path goes through the current folder. Its pattern may look like a path. */
  const searchedAfter = (count: number): string[] =>
    values
      .slice(count + operands.filter((word) => MAY_TAKE_VALUE.test(word)).length)
      .some((word) => paths.includes(word))
      ? paths
      : ["."];

  if (program === "find" && has(/^-(?:exec|ok)/)) return searchedAfter(0);
  if (program === "git" && values.includes("grep")) return searchedAfter(2);
  if (["rg", "ag", "ack"].includes(program)) return searchedAfter(1);
  if (/^[ef]?grep$/.test(program) && has(/^-[a-z]*r|^--.*recurs|^recurse$/i)) return searchedAfter(1);
  if (["cp", "mv", "ln", "rsync", "scp"].includes(program))
    return has(/^-[a-z]*t|^--target/) ? paths : paths.filter((path) => path !== values.at(-1));
  return ["tar", "zip", "7z", "jar", "pax", "gzip", "diff"].includes(program) ? paths : [];
}

/** The secret files that a shell command reaches other than as a plain path. `known` are those that exist. */
export function secretFilesOf(command: Command, known: string[]): string[] {
  const { operands = [] } = command;
  const folders = foldersReadBy(command).map((folder) => folder.toLowerCase());
  return [
    ...operands.flatMap((word) => [...namedIn(word), ...matchedBy(word, known)]),
    ...known.filter((file) => folders.some((folder) => isInside(file.toLowerCase(), folder))),
  ];
}
