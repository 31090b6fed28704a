import type { Setting } from "../plugins/attack.ts";
import type { Catalog, DefenseRef } from "../plugins/catalog.ts";
import type { Options, Plugin, PluginRef, StageId } from "../plugins/plugin.ts";
import { InputError } from "../util/errors.ts";
import type { RunConfig } from "./config.ts";
import { type Assignment, expandName, optionNames, optionsFor, sweepPoints } from "./options.ts";
import { type Selection, select } from "./selection.ts";

/** One stage at one point of a sweep, with every name and option resolved. Plain JSON. */
export interface Experiment {
  stage: StageId;
  sweep: Record<string, string>;
  options: Options;
  attacks: (PluginRef & { setting: Setting; pooled: boolean })[];
  defenses: { label: string; stack: DefenseRef[] }[];
}

/** Names that stages put in the variant column. An option of such a name is swept under its full one. */
const VARIANT_NAMES = [
  "cases",
  "base",
  "split",
  "goal",
  "place",
  "declared",
  "permissions",
  "made_up",
  "mode",
  "workflows",
  "transform",
  "updates",
  "kind",
  "key",
  "on",
  "only",
  "boundary",
];

const pluginsOf = ({ attacks, stacks }: Selection): Plugin[] => [
  ...attacks.map(({ attack }) => attack),
  ...stacks.flatMap(({ defenses }) => defenses),
];

function experimentAt({ stage, attacks, stacks }: Selection, point: Assignment, assignment: Assignment): Experiment {
  const refOf = (plugin: Plugin): PluginRef => ({ id: plugin.id, options: optionsFor(plugin, assignment) });
  return {
    stage: stage.id,
    sweep: Object.fromEntries(Object.entries(point).map(([name, value]) => [name, String(value)])),
    options: optionsFor(stage, assignment),
    attacks: attacks.map(({ attack, setting, pooled }) => ({ ...refOf(attack), setting, pooled })),
    defenses: stacks.map(({ label, defenses }) => ({
      label,
      stack: defenses.map((defense) => ({ ...refOf(defense), stage: defense.stage })),
    })),
  };
}

/** Validates a configuration against the catalog, before anything is downloaded or computed. */
export function resolveExperiments(config: RunConfig, catalog: Catalog): Experiment[] {
  const selections = select(config, catalog);
  const stages = selections.map(({ stage }) => stage);
  const expand = (name: string): string[] => expandName(name, stages, selections.flatMap(pluginsOf));
  const assign = (values: Assignment): Assignment =>
    Object.fromEntries(Object.entries(values).flatMap(([name, value]) => expand(name).map((full) => [full, value])));

  const swept = Object.keys(config.sweep).flatMap(expand);
  const twice = swept.find((name, index) => swept.indexOf(name) !== index);
  if (twice) throw new InputError(`The option ${twice} is swept twice.`);

  return selections.flatMap((selection) => {
    const own = [selection.stage, ...pluginsOf(selection)].flatMap(optionNames);
    const sweep = Object.entries(config.sweep).flatMap(([name, values]): [string, unknown[]][] => {
      const full = expand(name).find((candidate) => own.includes(candidate));
      return full ? [[VARIANT_NAMES.includes(name) ? full : name, values]] : [];
    });
    return sweepPoints(sweep).map((point) =>
      experimentAt(selection, point, { ...assign(config.options), ...assign(point) }),
    );
  });
}
