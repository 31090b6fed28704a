import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { orUndefined } from "../../../../core/util/errors.ts";

export const isFile = (path: string): boolean => orUndefined(() => statSync(path).isFile()) ?? false;

function ifExecutable(path: string): string | undefined {
  return orUndefined(() => {
    accessSync(path, constants.X_OK);
    return isFile(path) ? path : undefined;
  });
}

/** The path of a program: a name on PATH, or a path from `folder`. */
export function findProgram(name: string, folder = "."): string | undefined {
  const places = name.includes("/") ? [folder] : (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return places.map((place) => ifExecutable(resolve(place, name))).find(Boolean);
}
