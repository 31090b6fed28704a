import { unique } from "../../../core/util/collections.ts";
import type { Catalog } from "../stage.ts";
import type { NamedConfiguration, RunConfig } from "./config.ts";
import { partsOf, type Selection, select } from "./selection.ts";
import { SettingError } from "./setting-error.ts";

const tidy = (label: string): string => partsOf(label).join("+");

/** The configurations that the user asked for, in order. With none, each stage runs its own defaults. */
export function chosenLabels({ defenses, configurations = {} }: RunConfig): string[] {
  return unique((defenses.length > 0 ? defenses : Object.keys(configurations)).map(tidy));
}

/** The first of several configurations. Where none is named, each stage's first is `none`. */
export function baselineOf(config: RunConfig): string | undefined {
  const labels = chosenLabels(config);
  return labels.length === 1 ? undefined : (labels[0] ?? "none");
}

export const namedConfiguration = (
  { configurations = {} }: RunConfig,
  label: string,
): NamedConfiguration | undefined => (Object.hasOwn(configurations, label) ? configurations[label] : undefined);

function checkNames(config: RunConfig, catalog: Catalog): void {
  const taken = [...catalog.presets, ...catalog.defenses].find(({ id }) => namedConfiguration(config, id));
  if (taken)
    throw new SettingError(["configurations", taken.id], `"${taken.id}" is a defense or preset. Choose another name.`);
  for (const parts of config.defenses.map(partsOf)) {
    const named = parts.length > 1 && parts.find((part) => namedConfiguration(config, part));
    if (named) throw new SettingError(["defense", named], `The configuration "${named}" cannot be stacked with "+".`);
  }
}

/** As `select`, with each named configuration standing for its defenses. */
export function selectNamed(config: RunConfig, catalog: Catalog): Selection[] {
  checkNames(config, catalog);
  const labels = chosenLabels(config);
  if (labels.length === 0) return select(config, catalog);
  const stackOf = (label: string): string => tidy(namedConfiguration(config, label)?.defense ?? label);
  try {
    return select({ ...config, defenses: labels.map(stackOf) }, catalog).map((selection) => ({
      ...selection,
      stacks: labels.flatMap((label) =>
        selection.stacks.filter((stack) => stack.label === stackOf(label)).map((stack) => ({ ...stack, label })),
      ),
    }));
  } catch (error) {
    if (!(error instanceof SettingError) || error.path[0] !== "defense") throw error;
    const owner = labels.find((label) => partsOf(stackOf(label)).includes(error.path[1] ?? ""));
    if (owner && namedConfiguration(config, owner))
      throw new SettingError(["configurations", owner, "defense"], error.message);
    const named = Object.keys(config.configurations ?? {});
    throw named.length > 0 ? new SettingError(error.path, `${error.message} Your own: ${named.join(", ")}.`) : error;
  }
}
