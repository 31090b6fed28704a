import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { slotOf } from "../core/models/chat/line-ups.ts";
import { type ByRole, type ModelChoice, mapRoles } from "../core/models/chat/roles.ts";
import { ROLES, type Role } from "../core/models/provider.ts";
import { groupBy } from "../core/util/collections.ts";
import { InputError, unknownName } from "../core/util/errors.ts";

const withOptions = z.preprocess(
  (value) => (typeof value === "string" ? { model: value } : value),
  z.looseObject({ model: z.string() }),
);

const EMBEDDER = "embedder";

/** Either the values of `--model`, or a map from role to `model` and the provider's options. */
export const modelSetting = z.union(
  [
    z.string(),
    z.array(z.string()),
    z.partialRecord(z.enum([...ROLES, EMBEDDER]), z.union([z.array(withOptions).min(1), withOptions])),
  ],
  {
    error: `must be PROVIDER[:NAME], a list of ROLE=PROVIDER[:NAME], or a map from roles (${[...ROLES, EMBEDDER].join(", ")}) to models`,
  },
);

/** `PROVIDER[:NAME][?OPTION=VALUE&…]`, which is how `scan` and `distill` set options: they read no configuration file. */
function flagChoice(text: string): ModelChoice {
  const [, model = text, query] = /^(.*)\?(\w+=-?\w[\w.]*(?:&\w+=-?\w[\w.]*)*)$/s.exec(text) ?? [];
  if (model.includes("?") && !model.startsWith("local:"))
    throw new InputError(`Cannot read the options in "${text}". Write them as in openai:o3?temperature=null.`);
  const options = [...new URLSearchParams(query)].map(([name, value]) => [name, parse(value)]);
  return { model, options: Object.fromEntries(options) };
}

/** `[ROLE=]PROVIDER[:NAME]`. The values with a role beat those without, whatever their order. */
function fromFlags(values: string[], role: Role): ModelChoice[] {
  const given = values.map((value) => {
    const [, named, model = ""] = /^(?:([^=:?]*)=)?(.*)$/s.exec(value) ?? [];
    if (named !== undefined && !ROLES.includes(named as Role)) throw unknownName("model role", named, ROLES);
    return { named, model };
  });
  const byRole = groupBy(given, ({ named }) => named);
  return (byRole.get(role) ?? byRole.get(undefined) ?? []).map(({ model }) => flagChoice(model));
}

/** A local model's name is resolved against `folder`, if that path exists. */
export function modelChoices(setting: z.infer<typeof modelSetting> | undefined, folder = "."): ByRole<ModelChoice> {
  const listFor = (role: Role): ModelChoice[] =>
    typeof setting === "object" && !Array.isArray(setting)
      ? [setting[role] ?? []].flat().map(({ model, ...options }) => ({ model, options }))
      : fromFlags([setting ?? []].flat(), role);
  const choices: ByRole<ModelChoice> = Object.fromEntries(
    ROLES.flatMap((role) => listFor(role).map((choice, index) => [slotOf(role, index + 1), choice])),
  );
  return mapRoles(choices, (choice) => {
    const name = /^local:(.+)$/s.exec(choice.model)?.[1];
    return name && existsSync(resolve(folder, name)) ? { ...choice, model: `local:${resolve(folder, name)}` } : choice;
  });
}

type ModelSetting = z.infer<typeof modelSetting>;

/** Takes the embedder out of a setting. It is no language model, so a value with no role does not name it. */
export function splitEmbedder(
  setting: ModelSetting = [],
  folder = ".",
): { rest: ModelSetting; embedder?: ModelChoice } {
  const choiceOf = (alone: ModelSetting): ModelChoice | undefined => modelChoices(alone, folder).judge;
  if (typeof setting === "object" && !Array.isArray(setting)) {
    const { embedder, ...rest } = setting;
    if (Array.isArray(embedder)) throw new InputError("A run has one embedder, and not a list.");
    return { rest, embedder: embedder && choiceOf({ judge: embedder }) };
  }
  const values = [setting].flat();
  const [named, another] = values.filter((value) => value.startsWith(`${EMBEDDER}=`));
  if (another) throw new InputError("--model names two embedders. A run has one.");
  const embedder = named && choiceOf(named.replace(EMBEDDER, "judge"));
  return { rest: values.filter((value) => value !== named), ...(embedder && { embedder }) };
}
