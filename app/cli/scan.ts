import { posix, relative, sep } from "node:path";
import { InputError, unknownName } from "../../core/util/errors.ts";
import { notify } from "../../core/util/terminal.ts";
import { readBaseline, refuseInsideSkill, refuseOverwrite, writeBaseline } from "../../scanner/baseline.ts";
import { openTarget, type Target } from "../../scanner/input/targets.ts";
import { asJson, asText } from "../../scanner/output/formats.ts";
import { asSarif } from "../../scanner/output/sarif.ts";
import { exitStatus } from "../../scanner/result.ts";
import { type Input, scanAll } from "../../scanner/scan.ts";
import { redisAddress } from "../workers/address.ts";

export interface ScanFlags {
  format?: string;
  failOn?: string;
  since?: string | string[];
  baseline?: string;
  writeBaseline?: string;
  embeddings?: boolean;
  model?: string[];
  redis?: string;
}

const FORMATS = ["text", "json", "sarif"] as const;
const FAILING = ["block", "review"] as const;

function oneOf<T extends string>(what: string, value: string, valid: readonly T[]): T {
  const found = valid.find((name) => name === value);
  if (!found) throw unknownName(what, value, valid);
  return found;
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

/** Prints the findings, and returns the exit status. */
export async function scan(given: string | string[], flags: ScanFlags): Promise<number> {
  const format = oneOf("format", flags.format ?? "text", FORMATS);
  const failOn = oneOf("value of --fail-on", flags.failOn ?? "block", FAILING);
  if (flags.writeBaseline !== undefined && (flags.baseline ?? flags.since) !== undefined) {
    throw new InputError("--write-baseline records every finding, so it takes neither --baseline nor --since.");
  }
  const [paths, oldPaths] = [[given].flat(), [flags.since ?? []].flat()];
  if (oldPaths.length > 0 && oldPaths.length !== paths.length)
    throw new InputError("Give --since once for each path that is scanned, in the same order.");
  const redis = flags.redis === undefined ? undefined : redisAddress(flags.redis);
  const [targets, older] = [await openAll(paths), await openAll(oldPaths, true)];
  const baselineFile = flags.baseline ?? flags.writeBaseline;
  const skillFolders = [...targets, ...older].flatMap(({ found }) => found.locations);
  if (baselineFile !== undefined) refuseInsideSkill(baselineFile, skillFolders);
  if (flags.writeBaseline !== undefined) await refuseOverwrite(flags.writeBaseline);
  const accepted = flags.baseline === undefined ? undefined : await readBaseline(flags.baseline);
  const needsModels = !redis && (flags.embeddings || flags.model);
  const modelChecks = needsModels ? await (await import("../scan-models.ts")).modelChecks(flags, notify) : [];

  // Paths start from the one that was given, or with several from the working directory.
  const roots = targets.map(({ root }) => root);
  const base = (roots.length === 1 && roots[0]) || process.cwd();
  const prefixes = roots.map((root) => relative(base, root).replaceAll(sep, "/"));
  const [input, since] = [inputOf(targets, prefixes), older.length > 0 ? inputOf(older, prefixes) : undefined];
  const report = redis
    ? await (await import("../workers/scan-jobs.ts")).scanOnWorkers(redis, input, { since, accepted }, flags, notify)
    : await scanAll(input, { since, accepted, modelChecks });
  const { skills, skipped } = report;
  const render = {
    text: () => asText(skills, skipped),
    json: () => asJson(report),
    sarif: () => asSarif(report, base, roots),
  };
  process.stdout.write(`${render[format]()}\n`);
  if (flags.writeBaseline === undefined) return exitStatus(skills, failOn);
  notify(`Findings and unread files accepted in ${flags.writeBaseline}: ${writeBaseline(flags.writeBaseline, skills)}`);
  return skills.some(({ unread }) => unread.some(({ hash }) => hash === undefined)) ? 3 : 0;
}
