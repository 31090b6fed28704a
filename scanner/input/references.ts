import { posix } from "node:path";
import { groupBy } from "../../core/util/collections.ts";
import { once } from "../../core/util/memo.ts";
import { baseName, startedNames } from "../analysis/mentions.ts";
import { SCRIPT } from "../analysis/sources.ts";
import { foldersAbove } from "./files.ts";

export const INSTALLED = /(?:^|\/)(?:node_modules|site-packages)\//;
/** For a build server or a package manager. An agent may edit these, but does not follow them. */
export const BUILD_FILE = /(?:^|\/)(?:\.github\/workflows\/[^/]+\.ya?ml|[^/]+(?:\.lock|-lock\.(?:json|yaml)))$/;
/** Every repository has these, and a bare mention is seldom an order to follow one. */
const USUAL_PAGE = /^(?:README|CHANGELOG|CONTRIBUTING)\./;

/** What stands for a folder at the start of a path: `$ROOT/`, `${ROOT}/`, `{baseDir}/` or `$(dirname "$0")/`. */
const VARIABLE = /(?:\$\w{1,60}|[})%])["']?(?=\/)/g;
const WORD = /[^\s"'`()<>|;,:=&{}[\]$#!*?]+/g;
const WITH_SPACES = /(?<=["'`<])[^\n"'`<>]{0,200} [^\n"'`<>]{0,200}\.\w{1,5}(?=["'`>])/g;
const MODULE = /^\s{0,16}(?:from|import) \.{0,4}([\w.]{1,200})/gm;

/** Settings that have a whole folder loaded: a plugin's commands and subagents, and git's hooks. */
function foldersIn(from: string, text: string): string[] {
  const root = posix.dirname(posix.dirname(from));
  const setting = /-plugin\/plugin\.json$/i.test(from)
    ? /"(\.\/[^"\n]{1,200})"/g
    : /(?:^|\/)\.git\/config$/.test(from) && /\bhooksPath ?= ?"?([^"\r\n]{1,200})/gi;
  return setting
    ? [...text.matchAll(setting)].map(([, folder = ""]) => posix.join(root, folder).replace(/\/$/, ""))
    : [];
}

function* pathsIn(text: string): Iterable<string> {
  const plain = text.replace(/\\+/g, "/").replace(VARIABLE, " ..");
  for (const [word] of plain.matchAll(WORD)) if (word.length < 500 && /[./]/.test(word)) yield word;
  for (const [path] of plain.matchAll(WITH_SPACES)) yield path.replace(/^ /, "");
  for (const [, name = ""] of plain.matchAll(MODULE)) yield `${name.replaceAll(".", "/")}.py`;
}

/**
 * Finds the files that a text names, each once. A path may start from the text's own folder or any above it, since the
 * working directory is not known. A bare name counts in the text's own folder, or wherever it is if it is run.
 */
export function referenceFinder<T>(files: T[], pathsOf: (file: T) => string[]): (from: string, text: string) => T[] {
  const places = files.flatMap((file) => pathsOf(file).map((path) => ({ file, path })));
  const own = places.filter(({ path }) => !INSTALLED.test(path));
  const asModules = places
    .filter(({ path }) => SCRIPT.test(path))
    .map(({ file, path }) => ({ file, path: path.replace(/(?:\/index)?\.\w+$/, "") }));
  const byPath = groupBy([...places.filter(({ path }) => !BUILD_FILE.test(path)), ...asModules], ({ path }) => path);
  const byName = groupBy(own, ({ path }) => baseName(path));
  const byFolder = groupBy(own, ({ path }) => posix.dirname(path));
  const under = once(() =>
    groupBy(
      own.flatMap(({ file, path }) => foldersAbove(path).map((folder) => ({ file, path: folder }))),
      ({ path }) => path,
    ),
  );

  return (from, text) => {
    if (places.length === 0) return [];
    const found: T[] = [];
    const take = (index: typeof byPath, key: string): void => {
      for (const { file } of index.get(key) ?? []) found.push(file);
      index.delete(key);
    };
    const folders = foldersAbove(from);
    for (const written of pathsIn(text)) {
      if (USUAL_PAGE.test(written)) continue;
      const path = posix.normalize(written.replace(/^@/, "").replace(/(?<=\w)\.$/, ""));
      const tail = path.replace(/^(?:\.{0,2}\/)+|\/$/g, "");
      for (const folder of written.includes("/") ? folders : folders.slice(0, 1)) {
        const place = folder === "." ? tail : `${folder}/${tail}`;
        take(byPath, place);
        if (path.startsWith("../")) take(byFolder, place);
      }
    }
    for (const folder of foldersIn(from, text)) take(under(), folder);
    for (const name of startedNames(text)) take(byName, name);
    return found;
  };
}
