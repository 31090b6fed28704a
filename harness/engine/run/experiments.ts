import type { Options, Plugin } from "../../../core/plugin.ts";
import { InputError } from "../../../core/util/errors.ts";
import type { WorkloadKind } from "../../../toolkit/tasks/task.ts";
import type { Setting } from "../plugins/attack.ts";
import type { DefenseRef } from "../plugins/catalog.ts";
import type { PluginRef, StageId } from "../plugins/plugin.ts";
import { asksQueries, type Catalog, type Stage } from "../stage.ts";
import type { RunConfig } from "./config.ts";
import { chosenLabels, namedConfiguration, selectNamed } from "./configurations.ts";
import { type Assignment, expandName, optionNames, optionsFor, sweepPoints } from "./options.ts";
import type { Selection } from "./selection.ts";
import { about, SettingError } from "./setting-error.ts";

/** One stage at one point of a sweep, with every name and option resolved. Plain JSON. */
export interface Experiment {
  stage: StageId;
  /** What tells its rows from those of the stage's other experiments: the swept options, and the retriever. */
  sweep: Record<string, string>;
  /** Absent for the default one. */
  retriever?: PluginRef;
  options: Options;
  workload?: WorkloadKind;
  /** Where the stage compares models, the number of the line-up that `sweep.model` names, from 1. */
  lineUp?: number;
  /** An attack that runs at several budgets is here once for each, and its rows have the variant `probes`. */
  attacks: (PluginRef & { setting: Setting; pooled: boolean; probes?: number; limit?: number })[];
  defenses: { label: string; stack: DefenseRef[] }[];
}

/** The names in the variant column that any stage may have. */
const COMMON_VARIANTS = ["cases", "permissions", "made_up"];

/** The run's kind of workload, if it changes what this stage is given. */
const workloadAt = (stage: Stage, kind?: WorkloadKind): WorkloadKind | undefined =>
  asksQueries(stage) || (kind === "fresh" && stage.inputs.includes("workflows")) ? kind : undefined;

const pluginsOf = ({ attacks, stacks, retriever }: Selection): Plugin[] => [
  ...(retriever ? [retriever] : []),
  ...attacks.map(({ attack }) => attack),
  ...stacks.flatMap(({ defenses, leftOut }) => [...defenses, ...leftOut]),
];

/** A defense that runs an outside program goes by that program's label. */
function labelOf({ label, defenses }: Selection["stacks"][number], assignment: Assignment, catalog: Catalog): string {
  const shown = (part: string): string => {
    const defense = defenses.find(({ id }) => id === part);
    const name = defense?.program?.(optionsFor(defense, assignment)).label ?? part;
    if (name !== part && [...catalog.presets, ...catalog.defenses].some(({ id }) => id === name)) {
      throw new InputError(`The label of ${part} cannot be "${name}", which names another defense or a preset.`);
    }
    return name;
  };
  return label.split("+").map(shown).join("+");
}

function experimentAt(
  { stage, attacks, stacks, retriever }: Selection,
  point: Options,
  assignment: Assignment,
  byLabel: Map<string, Assignment>,
  catalog: Catalog,
): Experiment {
  const refOf = (plugin: Plugin, own?: Assignment): PluginRef => ({
    id: plugin.id,
    options: optionsFor(plugin, { ...assignment, ...own }),
  });
  const options = optionsFor(stage, assignment);
  return {
    stage: stage.id,
    sweep: {
      ...(retriever && { retriever: retriever.id }),
      ...Object.fromEntries(Object.entries(point).map(([name, value]) => [name, String(value)])),
    },
    ...(retriever && { retriever: refOf(retriever) }),
    options,
    attacks: attacks.flatMap(({ attack, setting, pooled, probes, limit }) => {
      if (attack.heldOut && options.tuning === true) return [];
      const chosen = { ...refOf(attack), setting, pooled, ...(limit !== undefined && { limit }) };
      if (!probes || Object.hasOwn(assignment, `${attack.id}.probes`)) return [chosen];
      return probes.map((budget) => ({ ...chosen, options: { ...chosen.options, probes: budget }, probes: budget }));
    }),
    defenses: stacks.map(({ label, defenses, leftOut }) => ({
      label: labelOf({ label, defenses, leftOut }, assignment, catalog),
      stack: defenses.map((defense) => ({ ...refOf(defense, byLabel.get(label)), stage: defense.stage })),
    })),
  };
}

/** The values under a key, by full option name. */
function assign(key: string[], values: Options, expand: (name: string) => string[]): Assignment {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => {
      const path = [...key, name];
      return about(path, () => expand(name)).map((full) => [full, { value, path }]);
    }),
  );
}

/** A configuration may set only its own defenses' options: any other would change the cases that all must share. */
function ownOptions(config: RunConfig, selections: Selection[], label: string, swept: string[]): Assignment {
  const stacks = selections.flatMap(({ stacks }) => stacks.filter((stack) => stack.label === label));
  const defenses = stacks.flatMap((stack) => [...stack.defenses, ...stack.leftOut]);
  const own = assign(["configurations", label, "options"], namedConfiguration(config, label)?.options ?? {}, (name) =>
    expandName(name, [], defenses, `the defenses of ${label}`),
  );
  const clash = Object.entries(own).find(([name]) => swept.includes(name));
  if (clash) throw new SettingError(clash[1].path, `The option ${clash[0]} is both swept and set by ${label}.`);
  return own;
}

/** Validates a configuration against the catalog, before anything is downloaded or computed. */
export function resolveExperiments(config: RunConfig, catalog: Catalog): Experiment[] {
  const selections = selectNamed(config, catalog);
  const stages = selections.map(({ stage }) => stage);
  const expand = (name: string): string[] => expandName(name, stages, selections.flatMap(pluginsOf));

  const swept: string[] = [];
  for (const name of Object.keys(config.sweep)) {
    const full = about(["sweep", name], () => expand(name));
    const twice = full.find((candidate) => swept.includes(candidate));
    if (twice) throw new SettingError(["sweep", name], `The option ${twice} is swept twice.`);
    swept.push(...full);
  }
  const fixed = assign(["options"], config.options, expand);
  const byLabel = new Map(chosenLabels(config).map((label) => [label, ownOptions(config, selections, label, swept)]));
  // Those of every stage, so that a swept option has one name in all the rows of a run.
  const taken = [...COMMON_VARIANTS, ...Object.values(catalog.stages).flatMap(({ variantNames }) => variantNames)];

  return selections.flatMap((selection) => {
    const own = [selection.stage, ...pluginsOf(selection)].flatMap(optionNames);
    const fullName = (name: string): string | undefined => expand(name).find((candidate) => own.includes(candidate));
    const columnOf = (name: string): string => (taken.includes(name) && fullName(name)) || name;
    return sweepPoints(Object.entries(config.sweep).filter(([name]) => fullName(name))).map((point) => {
      const columns = Object.fromEntries(Object.entries(point).map(([name, value]) => [columnOf(name), value]));
      const assignment = { ...fixed, ...assign(["sweep"], point, expand) };
      const workload = workloadAt(selection.stage, config.workload);
      return { ...experimentAt(selection, columns, assignment, byLabel, catalog), ...(workload && { workload }) };
    });
  });
}
