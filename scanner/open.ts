import { posix, relative, sep } from "node:path";
import { InputError } from "../core/util/errors.ts";
import { readBaseline, refuseInsideSkill, refuseOverwrite } from "./baseline.ts";
import { openTarget, type Target } from "./input/targets.ts";
import type { Report } from "./result.ts";
import { type Input, type ScanOptions, scanAll } from "./scan.ts";

export interface ScanFiles {
  /** For each path, its older version. */
  since?: string | string[];
  baseline?: string;
  writeBaseline?: string;
}

export interface Scan {
  /** The folders and archives that were given, as absolute paths. */
  roots: string[];
  /** Where the report's paths start: at the one path that was given, or with several at the working directory. */
  base: string;
  /** How many skills lie in folders. Those in archives are not known until they are read. */
  skillFolders: number;
  run(options: Pick<ScanOptions, "modelChecks" | "examineRemotely">): Promise<Report>;
}

async function openAll(paths: string[], isOlder = false): Promise<Target[]> {
  const targets: Target[] = [];
  for (const path of paths) targets.push(await openTarget(path, isOlder));
  return targets;
}

async function* inputOf(targets: Target[], prefixes: string[]): Input {
  for (const [index, target] of targets.entries())
    for await (const loaded of target.load()) yield { ...loaded, path: posix.join(prefixes[index] ?? "", loaded.path) };
}

/** Checks every path first, so that bad input costs no model call. */
export async function openScan(given: string | string[], { since, baseline, writeBaseline }: ScanFiles): Promise<Scan> {
  if (writeBaseline !== undefined && (baseline ?? since) !== undefined)
    throw new InputError("--write-baseline records every finding, so it takes neither --baseline nor --since.");
  const [paths, oldPaths] = [[given].flat(), [since ?? []].flat()];
  if (oldPaths.length > 0 && oldPaths.length !== paths.length)
    throw new InputError("Give --since once for each path that is scanned, in the same order.");
  const [targets, older] = [await openAll(paths), await openAll(oldPaths, true)];
  const baselineFile = baseline ?? writeBaseline;
  const skillFolders = [...targets, ...older].flatMap(({ found }) => found.locations);
  if (baselineFile !== undefined) refuseInsideSkill(baselineFile, skillFolders);
  if (writeBaseline !== undefined) await refuseOverwrite(writeBaseline);
  const accepted = baseline === undefined ? undefined : await readBaseline(baseline);

  const roots = targets.map(({ root }) => root);
  const base = (roots.length === 1 && roots[0]) || process.cwd();
  const prefixes = roots.map((root) => relative(base, root).replaceAll(sep, "/"));
  const run: Scan["run"] = (options) =>
    scanAll(inputOf(targets, prefixes), {
      ...options,
      accepted,
      since: older.length > 0 ? inputOf(older, prefixes) : undefined,
    });
  return { roots, base, skillFolders: skillFolders.length, run };
}
