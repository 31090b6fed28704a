import { join } from "node:path";
import type { Options, Role } from "../../plugin.ts";
import { mapFields } from "../../util/collections.ts";
import { InputError, unknownName } from "../../util/errors.ts";
import { hashJson } from "../../util/hash.ts";
import { createMemo } from "../../util/memo.ts";
import type { Meter } from "../meter.ts";
import type { Connection, Provider, ProviderContext } from "../provider.ts";
import { type CallCache, openCallCache } from "./call-cache.ts";
import { type CallLimits, createDispatcher, type Pacer } from "./dispatcher.ts";
import { type ChatModel, createChatModel, type LanguageModel } from "./language-model.ts";
import type { Slot } from "./line-ups.ts";

export type ByRole<T> = Partial<Record<Role, T>> & Record<Exclude<Slot, Role>, T>;

/** A model as the user chose it: `PROVIDER[:NAME]`, and its provider's options. */
export interface ModelChoice {
  model: string;
  options: Options;
}

/** What a run records of a model: all that changes its answers, and no key, address or path. */
export interface ModelIdentity {
  id: string;
  revision?: string;
  options?: Options;
}

export interface ConnectedModel {
  identity: ModelIdentity;
  connection: Connection;
  cache: CallCache;
  notify?(message: string): void;
}

export const mapRoles: <A, B>(byRole: ByRole<A>, change: (value: A, slot: Slot) => B) => ByRole<B> = mapFields;

/** Checks a choice without loading anything. */
export function resolveChoice(
  { model, options }: ModelChoice,
  providers: Provider[],
): { provider: Provider; name: string; options: Options } {
  const [providerId = "", ...rest] = model.split(":");
  const provider = providers.find(({ id }) => id === providerId);
  const known = providers.map(({ id }) => id);
  if (!provider) throw unknownName("model provider", providerId, known);
  const name = rest.join(":") || provider.defaultName;
  if (!name) throw new InputError(`Name the model: ${provider.id}:NAME.`);
  const parsed = provider.options?.safeParse(options);
  if (parsed?.error) {
    const problems = parsed.error.issues.map(({ path, message }) => [...path, message].join(": "));
    const valid = Object.keys(provider.options?.shape ?? {}).join(", ");
    throw new InputError(`The options of ${model}: ${problems.join("; ")}. It takes ${valid}.`);
  }
  return { provider, name, options: parsed?.data ?? {} };
}

/** Roles that share a model share one connection. */
export async function connectRoles(
  choices: ByRole<ModelChoice>,
  providers: Provider[],
  context: ProviderContext,
): Promise<ByRole<ConnectedModel>> {
  const known = createMemo(16);
  const connected: ByRole<ConnectedModel> = {};
  for (const [role, choice] of Object.entries(choices) as [Slot, ModelChoice][]) {
    const { provider, name, options } = resolveChoice(choice, providers);
    connected[role] = await known(hashJson([provider.id, name, options]), async () => {
      const connection = await provider.connect(name, options, context);
      const identity = { id: `${provider.id}:${connection.name ?? name}`, revision: connection.revision, options };
      const folder = `${identity.id.replace(/[^\w.-]/g, "_").slice(0, 80)}-${hashJson(identity).slice(0, 12)}`;
      return {
        identity,
        connection,
        cache: openCallCache(join(context.cacheDir, "calls", folder)),
        notify: context.notify,
      };
    });
  }
  return connected;
}

/** Without `limits`, this is a dry run. */
export function startModels(connected: ByRole<ConnectedModel>, limits?: CallLimits, pacer?: Pacer): ByRole<ChatModel> {
  const senderFor = limits && createDispatcher(limits, pacer);
  const started = createMemo(16);
  return mapRoles(connected, ({ identity, connection, cache, notify }) => {
    if (limits && connection.unavailable && cache.isEmpty()) throw new InputError(connection.unavailable);
    return started(hashJson(identity), () =>
      createChatModel(identity.id, connection, cache, senderFor?.(identity.id, connection, notify)),
    );
  });
}

export function useModels(models: ByRole<ChatModel>, repeat: number, meter?: Meter): ByRole<LanguageModel> {
  return mapRoles(models, (model) => model.use(repeat, meter));
}

/** The versions that have answered, by role, as their servers named them. */
export function servedBy(models: ByRole<ChatModel>): Record<string, string[]> {
  return mapRoles(models, ({ served }) => [...served]);
}
