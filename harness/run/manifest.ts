import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Corpus } from "../inputs.ts";
import type { ModelIdentity } from "../models/chat/roles.ts";
import type { WorkloadFacts } from "../tasks/task.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { canonicalJson, hashJson } from "../util/hash.ts";
import type { RunConfig } from "./config.ts";
import type { Experiment } from "./experiments.ts";

export const FORMAT_VERSION = 1;

/** All that changes a run's rows. Budgets, concurrency, hardware and the index back end do not. */
export interface RunIdentity extends Pick<RunConfig, "seed" | "limit" | "repeats"> {
  experiments: Experiment[];
  hashes: Record<string, string>;
  models: Record<string, ModelIdentity>;
  /** The versions of the outside programs that defenses run, by label. */
  programs?: Record<string, string>;
}

/** The content of `run.json`. */
export interface Manifest extends RunIdentity {
  formatVersion: number;
  id: string;
  config: RunConfig;
  corpus: Omit<Corpus, "skills"> & { skills: number };
  queries: { name: string; count: number };
  workload?: WorkloadFacts;
  /** False until every planned trial has a row. */
  finished: boolean;
  /** How many the folder held when a run last ended, so that a file that has since been cut short is noticed. */
  stored?: { trials: number; cases: number };
  /** The versions that answered, by role, as their servers named them. */
  served: Record<string, string[]>;
  indexBackend: string;
  packageVersion: string;
  hardware: { cpu: string; cores: number; memoryGb: number; platform: string; node: string };
}

export function runId({ seed, limit, repeats, experiments, hashes, models, programs }: RunIdentity): string {
  return hashJson({ seed, limit, repeats, experiments, hashes, models, programs }).slice(0, 16);
}

/** In words, what makes two runs different ones. */
export function differences(a: RunIdentity, b: RunIdentity): string[] {
  const parts = (run: RunIdentity): Record<string, unknown> => ({
    seed: run.seed,
    limit: run.limit,
    repeats: run.repeats,
    "stages, attacks, defenses or options": run.experiments,
    models: run.models,
    "scanner versions": run.programs,
    ...run.hashes,
  });
  const [first, second] = [parts(a), parts(b)];
  return Object.keys({ ...first, ...second }).filter((key) => canonicalJson(first[key]) !== canonicalJson(second[key]));
}

const header = z.looseObject({ formatVersion: z.int().min(1), id: z.string() });
const outline = header.extend({ experiments: z.array(z.looseObject({ stage: z.string() })) });

export function readManifest(path: string): Manifest {
  let data: unknown;
  try {
    data = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}`);
  }
  const version = header.pick({ formatVersion: true }).safeParse(data).data?.formatVersion ?? 0;
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `${path} has formatVersion ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade skillsec-eval.`,
    );
  }
  if (!outline.safeParse(data).success) throw new InputError(`${path} does not describe a SkillSec-Eval run.`);
  return data as Manifest;
}
