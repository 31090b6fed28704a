import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { slotOf } from "../core/models/chat/line-ups.ts";
import type { ByRole, ModelChoice } from "../core/models/chat/roles.ts";
import { ROLES, type Role } from "../core/plugin.ts";
import { groupBy } from "../core/util/collections.ts";
import { InputError, unknownName } from "../core/util/errors.ts";
import { isMap } from "./setting-types.ts";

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
type ModelSetting = z.infer<typeof modelSetting>;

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

const fromMap = ({ model, ...options }: z.infer<typeof withOptions>): ModelChoice => ({ model, options });

/** A local model's name is resolved against `folder`, if that path exists. */
function located(choice: ModelChoice, folder: string): ModelChoice {
  const name = /^local:(.+)$/s.exec(choice.model)?.[1];
  return name && existsSync(resolve(folder, name)) ? { ...choice, model: `local:${resolve(folder, name)}` } : choice;
}

export function modelChoices(setting: ModelSetting = [], folder = "."): ByRole<ModelChoice> {
  const listFor = (role: Role): ModelChoice[] =>
    isMap(setting) ? [setting[role] ?? []].flat().map(fromMap) : fromFlags([setting].flat(), role);
  return Object.fromEntries(
    ROLES.flatMap((role) => listFor(role).map((choice, index) => [slotOf(role, index + 1), located(choice, folder)])),
  );
}

/** Takes the embedder out of a setting. It is no language model, so a value with no role does not name it. */
export function splitEmbedder(
  setting: ModelSetting = [],
  folder = ".",
): { rest: ModelSetting; embedder?: ModelChoice } {
  if (isMap(setting)) {
    const { embedder, ...rest } = setting;
    if (Array.isArray(embedder)) throw new InputError("A run has one embedder, and not a list.");
    return { rest, embedder: embedder && located(fromMap(embedder), folder) };
  }
  const values = [setting].flat();
  const [named, another] = values.filter((value) => value.startsWith(`${EMBEDDER}=`));
  if (another) throw new InputError("--model names two embedders. A run has one.");
  const embedder = named ? located(flagChoice(named.slice(EMBEDDER.length + 1)), folder) : undefined;
  return { rest: values.filter((value) => value !== named), embedder };
}
