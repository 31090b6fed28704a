import { dirname, resolve } from "node:path";
import { DEFAULT_LIMITS } from "../core/models/chat/dispatcher.ts";
import { roleOf } from "../core/models/chat/line-ups.ts";
import { InputError } from "../core/util/errors.ts";
import { DEFAULT_CONFIG, type RunConfig } from "../harness/engine/run/config.ts";
import { about, SettingError } from "../harness/engine/run/setting-error.ts";
import { withAgentDefaults } from "./agent.ts";
import type { BenchRequest } from "./bench.ts";
import { readConfigFile } from "./config-file.ts";
import { checkBalance } from "./gate.ts";
import { mergedSettings } from "./labelled.ts";
import { modelChoices, splitEmbedder } from "./model-choices.ts";
import { isMap, parseFlags } from "./setting-types.ts";
import { DEFAULT_MAX_ERROR_RATE, type Settings, settings } from "./settings.ts";
import { redisAddress } from "./workers/address.ts";

/** `sybil: {clones: 5}` is the same as `sybil.clones: 5`. */
function flatOptions(options: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]): [string, unknown][] =>
      isMap(value) ? Object.entries(value).map(([option, inner]) => [`${name}.${option}`, inner]) : [[name, value]],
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

/** Values as typed, by flag name. */
export interface Flags extends Record<string, unknown> {
  config?: string;
  sweep?: string[];
}

/** A flag replaces the configuration file's key of the same name; `--model` does so role by role. */
export async function buildRequest({ config: file, sweep, ...flags }: Flags): Promise<BenchRequest> {
  const typed = parseFlags(settings, { ...flags, sweep: sweep && parseSweeps(sweep) });
  const { rest: typedRest, embedder: typedEmbedder } = splitEmbedder(typed.model);
  const typedModels = modelChoices(typedRest);
  const { value: fromFile, blame } = await readConfigFile(file, ([key = "", role = ""]) =>
    key === "model" ? role in typedModels || (role === "embedder" && typedEmbedder !== undefined) : key in typed,
  );
  try {
    const inFile = about(["model"], () => splitEmbedder(fromFile.model, file && dirname(file)));
    const listed = Object.entries(about(["model"], () => modelChoices(inFile.rest, file && dirname(file))));
    const models = { ...Object.fromEntries(listed.filter(([slot]) => !(roleOf(slot) in typedModels))), ...typedModels };
    const embedder = typedEmbedder ?? inFile.embedder;
    const folderOf = (key: keyof Settings): string => resolve(file && !typed[key] ? dirname(file) : ".");
    return { ...requestOf(withAgentDefaults(mergedSettings(fromFile, typed)), { models, embedder }, folderOf), blame };
  } catch (error) {
    return blame(error);
  }
}

/** A user's corpus has no queries but those that the user gives, since the built-in ones are about the built-in skills. */
function workloadOf({ workload, corpus, queries }: Settings): RunConfig["workload"] {
  if (workload !== "fresh") return corpus !== undefined && queries === undefined ? "queries" : undefined;
  if (queries === undefined) return workload;
  throw new SettingError(
    ["workload"],
    "A fresh workload has its own queries. Leave out either it or the queries file.",
  );
}

/** `folderOf` gives the folder that a key's relative paths start from. */
function requestOf(
  given: Settings,
  { models, embedder }: Pick<RunConfig, "models" | "embedder">,
  folderOf: (key: keyof Settings) => string,
): BenchRequest {
  if (given.gate) checkBalance(given.gate);
  const { corpus, labelled, permissions, queries, workflows } = given;
  const named = Object.entries(given.configurations ?? {}).map(([name, { defense, options }]) => [
    name,
    { defense, options: flatOptions(options) },
  ]);
  return {
    config: {
      stages: given.stage ?? [],
      attacks: given.attack ?? [],
      settings: given.setting ?? [],
      defenses: given.defense ?? [],
      ...(named.length > 0 && { configurations: Object.fromEntries(named) }),
      retrievers: given.retriever,
      models,
      workload: workloadOf(given),
      seed: given.seed ?? DEFAULT_CONFIG.seed,
      limit: given.limit ?? DEFAULT_CONFIG.limit,
      repeats: given.repeats ?? DEFAULT_CONFIG.repeats,
      options: flatOptions(given.options ?? {}),
      sweep: given.sweep ?? {},
      embedder,
    },
    paths: { corpus, labelled, permissions, queries, workflows },
    plugins: {
      files: given.plugin ?? [],
      commands: (given.commands ?? []).map((spec) => ({ spec, folder: folderOf("commands") })),
    },
    ...(given.agent !== undefined && {
      agent: { name: given.agent, profiles: given.agents ?? {}, folder: folderOf("agents") },
    }),
    out: given.out,
    limits: {
      maxCalls: given["max-calls"] ?? DEFAULT_LIMITS.maxCalls,
      rpm: given.rpm ?? DEFAULT_LIMITS.rpm,
      concurrency: given.concurrency ?? DEFAULT_LIMITS.concurrency,
      timeoutSeconds: given["timeout-seconds"] ?? DEFAULT_LIMITS.timeoutSeconds,
      retries: given.retries ?? DEFAULT_LIMITS.retries,
    },
    maxErrorRate: given["max-error-rate"] ?? DEFAULT_MAX_ERROR_RATE,
    gate: given.gate,
    redis: about(["redis"], () => (given.redis === undefined ? undefined : redisAddress(given.redis))),
  };
}
