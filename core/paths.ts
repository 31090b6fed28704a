import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { hasCode, InputError } from "./util/errors.ts";
import { byContent } from "./util/memo.ts";

// Paths in the sandbox and in permissions. They use `/` on every system, and no disk is consulted.

/** As `posix.normalize`, which copies all that it has so far at each `..`, and so takes quadratic time. */
export function normalPath(path: string): string {
  const root = path.startsWith("/") ? "/" : "";
  const kept: string[] = [];
  for (const part of path.split("/")) {
    if (part === "" || part === ".") continue;
    if (part === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (part !== ".." || !root) kept.push(part);
  }
  if (root && kept.length === 0) return root;
  return root + (kept.join("/") || ".") + (path.endsWith("/") ? "/" : "");
}

/** Whether a path is the folder or lies under it. Both must be normalised already. */
export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.replace(/\/?$/, "/"));

/** Normalised, with a slash at the end. */
export const asFolder = byContent((path) => normalPath(`${path}/`));

/** `isWithin` for paths as someone wrote them. One that leaves the current folder with `..` is inside nothing. */
export function isInside(path: string, folder: string): boolean {
  const [inner, outer] = [asFolder(path), asFolder(folder)];
  if (path === "" || folder === "" || inner.startsWith("../")) return false;
  return outer === "./" ? !/^(?:[/~]|[a-z]:)/i.test(inner) : isWithin(inner, outer);
}

/** Whether a path from a skill or an archive could leave its folder on any system: it is absolute, or has a `..`. */
export const mayEscape = (path: string): boolean => /^[/\\]|^[a-z]:|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(path);

// Paths on the real disk, where the system decides on separators, drives and letter case.

/** Whether a path is the folder or lies under it. Links must be resolved already. */
export function contains(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep, 1)[0] !== ".." && !isAbsolute(steps);
}

/** As `realpath`, but also for a path that does not exist yet, or a link to one. */
export function realPathOf(given: string): string {
  const path = resolve(given);
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (hasCode(error, "ENOTDIR")) throw new InputError(`Cannot use ${path}: a part of that path is a file.`);
    if (hasCode(error, "ELOOP")) throw new InputError(`Cannot use ${path}: its links go round in a circle.`);
    if (!hasCode(error, "ENOENT") || dirname(path) === path) return path;
  }
  const parent = realPathOf(dirname(path));
  const real = join(parent, basename(path));
  const isLink = lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPathOf(resolve(parent, readlinkSync(real))) : real;
}
