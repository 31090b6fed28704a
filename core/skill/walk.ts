import type { Dirent, Stats } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { contains } from "../paths.ts";
import { hasCode } from "../util/errors.ts";
import { compareText } from "../util/hash.ts";
import { causeOf } from "./disk.ts";
import { LIMITS, LimitError } from "./limits.ts";

export interface Place {
  /** Relative to where the walk began, with forward slashes; "." for that folder itself. */
  path: string;
  /** Absolute, and free of links. */
  real: string;
}

/** Something that was not read. It is an `error` where content may have been lost, and else a `warning`. */
export interface Problem {
  kind: "error" | "warning";
  path: string;
  message: string;
  isTooDeep?: boolean;
}

export type Entry = { name: string } & (Problem | (Place & { kind: "file" | "folder" }));

/** A listed folder, with its entries in code-unit order. */
export type Listing = Place & { kind: "listing"; entries: Entry[] };

export const joinPath = (folder: string, name: string): string => (folder === "." ? name : `${folder}/${name}`);

async function classify(tree: string, parent: Place, item: Dirent): Promise<Entry> {
  const base = { name: item.name, path: joinPath(parent.path, item.name) };
  let real = join(parent.real, item.name);
  let type: Dirent | Stats = item;
  if (item.isSymbolicLink()) {
    try {
      real = await realpath(real);
      if (!contains(tree, real)) {
        return { ...base, kind: "error", message: "the link points outside the scanned folder and was not followed" };
      }
      type = await stat(real);
    } catch (error) {
      if (hasCode(error, "ELOOP")) return { ...base, kind: "warning", message: "the link is part of a cycle" };
      if (hasCode(error, "ENOENT") || hasCode(error, "ENOTDIR")) {
        return { ...base, kind: "warning", message: "the link is dangling" };
      }
      return { ...base, kind: "error", message: causeOf(error) };
    }
    if (contains(real, parent.real)) return { ...base, kind: "warning", message: "the link is part of a cycle" };
  }
  if (type.isDirectory()) return { ...base, kind: "folder", real };
  if (type.isFile()) return { ...base, kind: "file", real };
  return { ...base, kind: "warning", message: "a pipe, socket or device, not a regular file" };
}

async function list(tree: string, folder: Place): Promise<Listing | Problem> {
  if (folder.path.split("/").length > LIMITS.folderDepth) {
    return { kind: "error", path: folder.path, message: new LimitError("folderDepth").message, isTooDeep: true };
  }
  try {
    const items = await readdir(folder.real, { withFileTypes: true });
    const entries: Entry[] = [];
    for (const item of items.sort((a, b) => compareText(a.name, b.name))) {
      entries.push(await classify(tree, folder, item));
    }
    return { kind: "listing", path: folder.path, real: folder.real, entries };
  } catch (error) {
    return { kind: "error", path: folder.path, message: causeOf(error) };
  }
}

/**
 * Lists each folder under `start` once, and never leaves `tree`; both are real paths. Symlinks are followed last, so a
 * folder that is also linked to is reported under its own path.
 */
export async function* walk(
  tree: string,
  start: string,
  enters: (name: string, path: string) => boolean,
): AsyncGenerator<Listing | Problem> {
  const seen = new Set<string>();
  const tops: Place[] = [{ path: ".", real: start }];
  for (const top of tops) {
    const folders = [top];
    for (const folder of folders) {
      if (seen.has(folder.real)) continue;
      seen.add(folder.real);
      const listing = await list(tree, folder);
      yield listing;
      for (const entry of listing.kind === "listing" ? listing.entries : []) {
        if (entry.kind !== "folder" || !enters(entry.name, entry.path)) continue;
        (entry.real === join(folder.real, entry.name) ? folders : tops).push(entry);
      }
    }
  }
}
