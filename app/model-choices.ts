import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { type ByRole, type ModelChoice, mapRoles } from "../core/models/chat/roles.ts";
import { ROLES, type Role } from "../core/models/provider.ts";
import { InputError, unknownName } from "../core/util/errors.ts";

const withOptions = z.preprocess(
  (value) => (typeof value === "string" ? { model: value } : value),
  z.looseObject({ model: z.string() }),
);

/** Either the values of `--model`, or a map from role to `model` and the provider's options. */
export const modelSetting = z.union([z.string(), z.array(z.string()), z.partialRecord(z.enum(ROLES), withOptions)], {
  error: `must be PROVIDER[:NAME], a list of ROLE=PROVIDER[:NAME], or a map from roles (${ROLES.join(", ")}) to models`,
});

/** `PROVIDER[:NAME][?OPTION=VALUE&…]`, which is how `scan` and `distill` set options: they read no configuration file. */
function flagChoice(text: string): ModelChoice {
  const [, model = text, query] = /^(.*)\?(\w+=-?\w[\w.]*(?:&\w+=-?\w[\w.]*)*)$/s.exec(text) ?? [];
  if (model.includes("?") && !model.startsWith("local:"))
    throw new InputError(`Cannot read the options in "${text}". Write them as in openai:o3?temperature=null.`);
  const options = [...new URLSearchParams(query)].map(([name, value]) => [name, parse(value)]);
  return { model, options: Object.fromEntries(options) };
}

/** `[ROLE=]PROVIDER[:NAME]`. A value with a role beats one without, whatever their order. */
function fromFlags(values: string[]): ByRole<ModelChoice> {
  const given = new Map<string | undefined, string>();
  for (const value of values) {
    const [, role, model = ""] = /^(?:([^=:?]*)=)?(.*)$/s.exec(value) ?? [];
    if (role !== undefined && !ROLES.includes(role as Role)) throw unknownName("model role", role, ROLES);
    if (given.has(role))
      throw new InputError(`--model names two models for ${role ?? "all roles"}. A run has one for each role.`);
    given.set(role, model);
  }
  const chosen = ROLES.map((role) => [role, given.get(role) ?? given.get(undefined)] as const);
  return Object.fromEntries(
    chosen.flatMap(([role, model]) => (model === undefined ? [] : [[role, flagChoice(model)]])),
  );
}

/** A local model's name is resolved against `folder`, if that path exists. */
export function modelChoices(setting: z.infer<typeof modelSetting> | undefined, folder = "."): ByRole<ModelChoice> {
  const choices =
    typeof setting === "object" && !Array.isArray(setting)
      ? mapRoles(setting, ({ model, ...options }) => ({ model, options }))
      : fromFlags([setting ?? []].flat());
  return mapRoles(choices, (choice) => {
    const name = /^local:(.+)$/s.exec(choice.model)?.[1];
    return name && existsSync(resolve(folder, name)) ? { ...choice, model: `local:${resolve(folder, name)}` } : choice;
  });
}
