import type { Options, Plugin } from "../plugins/plugin.ts";
import { unique } from "../util/collections.ts";
import { InputError, unknownName } from "../util/errors.ts";

/** Values by full option name, `owner.option`. */
export type Assignment = Record<string, unknown>;

export const optionNames = (owner: Plugin): string[] =>
  Object.keys(owner.options?.shape ?? {}).map((option) => `${owner.id}.${option}`);

/** The full names that a user's name stands for. A bare one may be shared by stages, but not by two plug-ins. */
export function expandName(name: string, stages: Plugin[], plugins: Plugin[]): string[] {
  const matching = (owners: Plugin[]): string[] =>
    unique(owners.flatMap(optionNames)).filter((full) => full === name || full.endsWith(`.${name}`));
  const [ofStages, ofPlugins] = [matching(stages), matching(plugins)];
  const all = [...ofStages, ...ofPlugins];
  if (all.length === 0)
    throw unknownName("option for this run", name, unique([...stages, ...plugins].flatMap(optionNames)));
  if (ofPlugins.length > 0 && all.length > 1) {
    throw new InputError(`The option "${name}" is ambiguous. Name one of: ${all.join(", ")}.`);
  }
  return all;
}

/** An owner's options, validated and with every default filled in. */
export function optionsFor(owner: Plugin, assignment: Assignment): Options {
  if (!owner.options) return {};
  const given = Object.keys(owner.options.shape)
    .map((option) => [option, assignment[`${owner.id}.${option}`]])
    .filter(([, value]) => value !== undefined);
  const parsed = owner.options.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => {
    const name = `${owner.id}.${String(path[0])}`;
    return `${name} cannot be ${JSON.stringify(assignment[name])}: ${message}`;
  });
  throw new InputError(`The option ${problems.join("; ")}.`);
}

/** Every combination of the swept values. */
export function sweepPoints(sweep: [name: string, values: unknown[]][]): Assignment[] {
  return sweep.reduce<Assignment[]>(
    (points, [name, values]) => points.flatMap((point) => unique(values).map((value) => ({ ...point, [name]: value }))),
    [{}],
  );
}
