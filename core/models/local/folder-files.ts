import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../util/errors.ts";
import type { ModelFiles } from "./model-files.ts";

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function folderFiles(name: string): ModelFiles {
  if (!isFolder(name)) {
    throw new InputError(`There is no model folder "${name}". Give a folder, or a hub id of the form OWNER/NAME.`);
  }
  const folder = resolve(name);
  return {
    id: basename(folder),
    has: async (file) => existsSync(join(folder, file)),
    path: async (file) => join(folder, file),
  };
}
