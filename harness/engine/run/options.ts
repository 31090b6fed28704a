import type { Options, Plugin } from "../../../core/plugin.ts";
import { unique } from "../../../core/util/collections.ts";
import { InputError, unknownName } from "../../../core/util/errors.ts";
import { foldName } from "../../../core/util/names.ts";
import { SettingError } from "./setting-error.ts";

/** Values by full option name, `owner.option`, each with the setting that gave it. */
export type Assignment = Record<string, { value: unknown; path: string[] }>;

export const optionNames = (owner: Plugin): string[] =>
  Object.keys(owner.options?.shape ?? {}).map((option) => `${owner.id}.${option}`);

/** The full names that a user's name stands for. A bare one may be shared by stages, but not by two plug-ins. */
export function expandName(name: string, stages: Plugin[], plugins: Plugin[], scope = "this run"): string[] {
  const matching = (owners: Plugin[]): string[] =>
    unique(owners.flatMap(optionNames)).filter((full) => `.${foldName(full)}`.endsWith(`.${foldName(name)}`));
  const [ofStages, ofPlugins] = [matching(stages), matching(plugins)];
  const all = [...ofStages, ...ofPlugins];
  if (all.length === 0)
    throw unknownName(`option for ${scope}`, name, unique([...stages, ...plugins].flatMap(optionNames)));
  if (ofPlugins.length > 0 && all.length > 1) {
    throw new InputError(`The option "${name}" is ambiguous. Name one of: ${all.join(", ")}.`);
  }
  return all;
}

/** An owner's options, validated and with every default filled in. */
export function optionsFor(owner: Plugin, assignment: Assignment): Options {
  if (!owner.options) return {};
  const given = Object.keys(owner.options.shape)
    .map((option) => [option, assignment[`${owner.id}.${option}`]?.value])
    .filter(([, value]) => value !== undefined);
  const parsed = owner.options.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = `${owner.id}.${String(issue?.path[0])}`;
  const culprit = assignment[name];
  if (!culprit) throw new SettingError(["options", owner.id], `The options of ${owner.id}: ${issue?.message}.`);
  throw new SettingError(
    culprit.path,
    `The option ${name} cannot be ${JSON.stringify(culprit.value)}: ${issue?.message}.`,
  );
}

/** Every combination of the swept values. */
export function sweepPoints(sweep: [name: string, values: unknown[]][]): Options[] {
  return sweep.reduce<Options[]>(
    (points, [name, values]) => points.flatMap((point) => unique(values).map((value) => ({ ...point, [name]: value }))),
    [{}],
  );
}
