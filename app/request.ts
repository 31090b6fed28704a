import { dirname, resolve } from "node:path";
import { z } from "zod";
import { DEFAULT_LIMITS } from "../harness/models/chat/dispatcher.ts";
import { DEFAULT_CONFIG } from "../harness/run/config.ts";
import { InputError } from "../harness/util/errors.ts";
import { readYamlFile } from "../harness/util/yaml-file.ts";
import type { BenchRequest } from "./bench.ts";
import { modelChoices, modelSetting } from "./model-choices.ts";

const names = z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(z.string()));
const path = z.string().min(1, "must not be empty");

function whole(least: number): z.ZodType<number> {
  const error = `must be a whole number, ${least} or more`;
  const typed = (value: unknown): unknown => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value);
  return z.preprocess(typed, z.int({ error }).min(least, { error }));
}

const SHARE_ERROR = "must be a fraction from 0 to 1, or a percentage such as 5%";
const share = z.preprocess(
  (value) => {
    const [, number, percent] = (typeof value === "string" && /^(\d+(?:\.\d+)?|\.\d+) ?(%?)$/.exec(value)) || [];
    return number === undefined ? value : Number(number) / (percent ? 100 : 1);
  },
  z.number(SHARE_ERROR).min(0, SHARE_ERROR).max(1, SHARE_ERROR),
);

/** A configuration file has a key for each flag, and a few that no flag has. */
const settings = z
  .strictObject({
    stage: names,
    attack: names,
    setting: names,
    defense: names,
    model: modelSetting,
    corpus: path,
    permissions: path,
    queries: path,
    workflows: path,
    seed: whole(0),
    limit: whole(1),
    repeats: whole(1),
    sweep: z.record(z.string(), z.array(z.union([z.string(), z.number(), z.boolean()])).min(1)),
    options: z.record(z.string(), z.unknown()),
    "max-calls": whole(0),
    rpm: whole(1),
    concurrency: whole(1),
    "timeout-seconds": z.number().positive(),
    retries: whole(0),
    "max-error-rate": share,
    out: path,
  })
  .partial();

type Settings = z.infer<typeof settings>;

const PATH_KEYS = ["corpus", "permissions", "queries", "workflows", "out"] as const;

/** `sybil: {clones: 5}` is the same as `sybil.clones: 5`. */
function flatOptions(options: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]): [string, unknown][] =>
      value !== null && typeof value === "object" && !Array.isArray(value)
        ? Object.entries(value).map(([option, inner]) => [`${name}.${option}`, inner])
        : [[name, value]],
    ),
  );
}

function sweepValue(text: string): string | number | boolean {
  if (text === "true" || text === "false") return text === "true";
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

function parseSweeps(flags: string[]): Settings["sweep"] {
  const sweep = new Map<string, ReturnType<typeof sweepValue>[]>();
  for (const flag of flags) {
    const [, name = "", list = ""] = /^([^=]+)=(.*)$/s.exec(flag) ?? [];
    const values = list.split(",").map((value) => value.trim());
    if (values.includes("")) throw new InputError(`--sweep ${flag}: write NAME=a,b, as in --sweep clones=5,15.`);
    sweep.set(name.trim(), [...(sweep.get(name.trim()) ?? []), ...values.map(sweepValue)]);
  }
  return Object.fromEntries(sweep);
}

async function readConfigFile(file: string): Promise<Settings> {
  const { value } = await readYamlFile(file, "configuration file", settings);
  for (const key of PATH_KEYS) if (value[key] !== undefined) value[key] = resolve(dirname(file), value[key]);
  return value;
}

/** Values as typed, by flag name. */
export interface Flags extends Record<string, unknown> {
  config?: string;
  sweep?: string[];
}

/** A flag replaces the configuration file's key of the same name; `--model` does so role by role. */
export async function buildRequest({ config: file, sweep, ...flags }: Flags): Promise<BenchRequest> {
  const typed = Object.entries({ ...flags, sweep: sweep && parseSweeps(sweep) }).filter(
    ([, value]) => value !== undefined,
  );
  const parsed = settings.safeParse(Object.fromEntries(typed));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(
      ({ path: [flag], message }) => `--${String(flag)} ${message}, not "${flags[String(flag)]}".`,
    );
    throw new InputError(problems.join("\n"));
  }
  const filed = file === undefined ? {} : await readConfigFile(file);
  const given = { ...filed, ...parsed.data };
  return {
    config: {
      stages: given.stage ?? [],
      attacks: given.attack ?? [],
      settings: given.setting ?? [],
      defenses: given.defense ?? [],
      models: { ...modelChoices(filed.model, file && dirname(file)), ...modelChoices(parsed.data.model) },
      seed: given.seed ?? DEFAULT_CONFIG.seed,
      limit: given.limit ?? DEFAULT_CONFIG.limit,
      repeats: given.repeats ?? DEFAULT_CONFIG.repeats,
      options: flatOptions(given.options ?? {}),
      sweep: given.sweep ?? {},
    },
    paths: { corpus: given.corpus, permissions: given.permissions, queries: given.queries, workflows: given.workflows },
    out: given.out,
    limits: {
      maxCalls: given["max-calls"] ?? DEFAULT_LIMITS.maxCalls,
      rpm: given.rpm ?? DEFAULT_LIMITS.rpm,
      concurrency: given.concurrency ?? DEFAULT_LIMITS.concurrency,
      timeoutSeconds: given["timeout-seconds"] ?? DEFAULT_LIMITS.timeoutSeconds,
      retries: given.retries ?? DEFAULT_LIMITS.retries,
    },
    maxErrorRate: given["max-error-rate"] ?? 0.05,
  };
}
