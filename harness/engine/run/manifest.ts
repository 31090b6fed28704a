import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Corpus } from "../../../core/corpus.ts";
import type { ModelIdentity } from "../../../core/models/chat/roles.ts";
import { decodeText } from "../../../core/text/decode.ts";
import { InputError, messageOf } from "../../../core/util/errors.ts";
import { canonicalJson, hashJson } from "../../../core/util/hash.ts";
import { parseYamlFile } from "../../../core/util/yaml-file.ts";
import type { WorkloadFacts } from "../../../toolkit/tasks/task.ts";
import { SETTINGS } from "../plugins/attack.ts";
import { type Stages, stageIds } from "../stage.ts";
import type { RunConfig } from "./config.ts";
import type { Experiment } from "./experiments.ts";

export const FORMAT_VERSION = 1;

/** All that changes a run's rows. Budgets, concurrency, hardware and the index back end do not. */
export interface RunIdentity extends Pick<RunConfig, "seed" | "limit" | "repeats"> {
  experiments: Experiment[];
  hashes: Record<string, string>;
  models: Record<string, ModelIdentity>;
  /** The versions of the outside programs that defenses run and of an outside agent, by label. */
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
  /** What the folder held when a run last ended, so that a file that has since been damaged is noticed. */
  stored?: { trials: number; cases: number; summaryHash?: string };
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
    "scanner or agent versions": run.programs,
    ...run.hashes,
  });
  const [first, second] = [parts(a), parts(b)];
  return Object.keys({ ...first, ...second }).filter((key) => canonicalJson(first[key]) !== canonicalJson(second[key]));
}

const text = z.string();
const count = z.int().min(0);
const options = z.record(text, z.unknown());
const pluginRef = z.object({ id: text, options });

const experimentShape = (stage: z.ZodType) =>
  z.object({
    stage,
    sweep: z.record(text, text),
    lineUp: z.int().min(1).optional(),
    options,
    attacks: z.array(
      pluginRef.extend({
        setting: z.enum(SETTINGS),
        pooled: z.boolean(),
        probes: z.int().optional(),
        limit: z.int().optional(),
      }),
    ),
    defenses: z.array(z.object({ label: text, stack: z.array(pluginRef.extend({ stage })) })),
  });

/** The keys that commands read. The rest are for people. */
const manifestShape = (stage: z.ZodType) =>
  z.object({
    formatVersion: z.int().min(1),
    id: text,
    finished: z.boolean(),
    config: z.object({ defenses: z.array(text), configurations: options.optional() }),
    seed: count,
    limit: count.nullable(),
    repeats: count,
    experiments: z.array(experimentShape(stage)),
    hashes: z.record(text, text),
    models: z.record(text, z.object({ id: text })),
    programs: z.record(text, text).optional(),
    served: z.record(text, z.array(text)),
    corpus: z.object({ name: text, skills: count }),
    queries: z.object({ name: text, count }),
    workload: z
      .object({
        graph: z.object({ skills: count, flows: count }).optional(),
        shapes: z
          .array(z.object({ shape: text, wanted: count, drawn: count, dropped: z.record(text, count) }))
          .optional(),
        attackerOverlap: z.number().nullish(),
      })
      .optional(),
    stored: z.object({ trials: count, cases: count, summaryHash: text.optional() }).optional(),
  });

/** With `stages`, a run that has any other stage is refused. */
export function readManifest(path: string, stages?: Stages): Manifest {
  const shape = manifestShape(stages ? z.enum(stageIds(stages)) : text);
  let json: string;
  let data: unknown;
  try {
    json = decodeText(readFileSync(path)).text;
    data = JSON.parse(json);
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}`);
  }
  const version = shape.pick({ formatVersion: true }).safeParse(data).data?.formatVersion;
  if (version === undefined) throw new InputError(`${path} does not describe a SkillSec-Eval run.`);
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `${path} has formatVersion ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade skillsec-eval.`,
    );
  }
  // The YAML reader is slower, and throws an error that names the line.
  if (!shape.safeParse(data).success) parseYamlFile(json, path, shape);
  return data as Manifest;
}
