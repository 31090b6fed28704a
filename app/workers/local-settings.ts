import { z } from "zod";
import { type ByRole, type ModelChoice, mapRoles } from "../../core/models/chat/roles.ts";
import { PINNED_MODELS } from "../../core/models/local/pinned-models.ts";
import { ROLES } from "../../core/plugin.ts";
import { mapFields } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { foldName } from "../../core/util/names.ts";
import type { RunConfig } from "../../harness/engine/run/config.ts";
import { optionNames } from "../../harness/engine/run/options.ts";
import type { Catalog } from "../../harness/engine/stage.ts";
import { BUILT_IN } from "../catalog.ts";

// A setting that could be a command, a path, an address or a key is never sent. The coordinator sends null, and the
// worker uses its own --config regardless of what was sent. The setup hashes show whether the two agree.

const names = z.array(z.string());
const options = z.record(z.string(), z.unknown());

const slot = z.string().regex(new RegExp(`^(?:${ROLES.join("|")})(?:#\\d+)?$`));

export const sentModels: z.ZodType<SentModels, SentModels> = z.record(
  slot,
  z.object({ model: z.string(), options }).nullable(),
);
type SentModels = ByRole<ModelChoice | null>;

export const sentConfig = z.object({
  stages: names,
  attacks: names,
  settings: names,
  defenses: names,
  configurations: z.record(z.string(), z.object({ defense: z.string(), options })).optional(),
  retrievers: names.optional(),
  /** Null where the worker must name it itself. */
  embedder: z.object({ model: z.string(), options }).nullish(),
  models: sentModels,
  workload: z.enum(["fresh", "queries"]).optional(),
  seed: z.int().min(0),
  limit: z.int().min(1).nullable(),
  repeats: z.int().min(1),
  options,
  sweep: z.record(z.string(), z.array(z.unknown()).nullable()),
});
type SentConfig = z.output<typeof sentConfig>;

const missingLocally = (what: string): InputError =>
  new InputError(`${what} is not sent to workers, and the worker has no --config that gives it`);

/** Safe because the worker uses its own base URL for a hosted model, and verifies a pinned model by its hash. */
function isSafeToSend({ model }: ModelChoice): boolean {
  const isHosted = /^(?:gemini|openai):\w[\w.:/@-]*$/.test(model) && !model.includes("..");
  return isHosted || model === "local" || (model.startsWith("local:") && PINNED_MODELS.has(model.slice(6)));
}

export const modelsToSend = (models: ByRole<ModelChoice>): SentModels =>
  mapRoles(models, (choice) => (isSafeToSend(choice) ? choice : null));

export function modelsToUse(sent: SentModels, own: ByRole<ModelChoice>): ByRole<ModelChoice> {
  return mapRoles(sent, (choice, role) => {
    const usable = choice && isSafeToSend(choice) ? choice : own[role];
    if (!usable) throw missingLocally(`the model for the role ${role}`);
    return usable;
  });
}

const isNumberOrBoolean = (value: unknown): boolean =>
  [value].flat().every((item) => /number|boolean/.test(typeof item));

/** Replaces each value, other than numbers and switches, that may be meant for a user's plug-in or for a program. */
function replacePrivate<Config extends SentConfig>(
  config: Config,
  { attacks, defenses, retrievers }: Catalog,
  replacement: (name: string, within: (config: RunConfig) => Record<string, unknown> | undefined) => unknown,
): Config {
  const trusted = [...BUILT_IN.attacks, ...BUILT_IN.retrievers, ...BUILT_IN.defenses.filter(({ program }) => !program)];
  const guarded = [...attacks, ...defenses, ...retrievers]
    .filter((plugin) => !trusted.includes(plugin))
    .flatMap(optionNames)
    .map((full) => `.${foldName(full)}`);
  const isPrivate = (name: string): boolean => guarded.some((full) => full.endsWith(`.${foldName(name)}`));
  const replaced = (values: Record<string, unknown>, within: Parameters<typeof replacement>[1]) =>
    mapFields(values, (value, name) =>
      isPrivate(name) && !isNumberOrBoolean(value) ? replacement(name, within) : value,
    );
  const named = mapFields(config.configurations ?? {}, ({ defense, options }, label) => ({
    defense,
    options: replaced(options, (own) => own.configurations?.[label]?.options),
  }));
  return {
    ...config,
    options: replaced(config.options, (own) => own.options),
    sweep: replaced(config.sweep, (own) => own.sweep),
    ...(config.configurations && { configurations: named }),
  };
}

export const configToSend = (config: RunConfig, catalog: Catalog): SentConfig => ({
  ...replacePrivate(config, catalog, () => null),
  models: modelsToSend(config.models),
  embedder: config.embedder && (isSafeToSend(config.embedder) ? config.embedder : null),
});

export function configToUse(sent: SentConfig, own: RunConfig, catalog: Catalog): RunConfig {
  const config = replacePrivate(sent, catalog, (name, within) => {
    const values = within(own) ?? {};
    if (!Object.hasOwn(values, name)) throw missingLocally(`the option ${name}`);
    return values[name];
  });
  const sweep = mapFields(config.sweep, (values) => values ?? []);
  const embedder =
    sent.embedder === undefined || (sent.embedder && isSafeToSend(sent.embedder)) ? sent.embedder : own.embedder;
  if (sent.embedder !== undefined && !embedder) throw missingLocally("the embedder");
  return { ...config, sweep, embedder, models: modelsToUse(sent.models, own.models) };
}
