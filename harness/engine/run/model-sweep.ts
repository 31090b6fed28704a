import { comparedRoles, lineUpOf, modelCount } from "../../../core/models/chat/line-ups.ts";
import type { ByRole, ModelIdentity } from "../../../core/models/chat/roles.ts";
import type { Role } from "../../../core/plugin.ts";
import { range, required, unique } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import { canonicalJson } from "../../../core/util/hash.ts";
import { asksQueries, type Catalog } from "../stage.ts";
import type { Experiment } from "./experiments.ts";
import { rolesInUse } from "./model-column.ts";

/** A model's id, and where others share it, the options in which they differ. */
function nameAmong({ id, options = {} }: ModelIdentity, all: ModelIdentity[]): string {
  const namesakes = all.filter((other) => other.id === id);
  const differing = Object.entries(options).filter(
    ([name, value]) => value !== undefined && namesakes.some((other) => other.options?.[name] !== value),
  );
  return differing.length > 0 ? `${id}?${differing.map(([name, value]) => `${name}=${value}`).join("&")}` : id;
}

function lineUpNames(models: ByRole<ModelIdentity>, roles: Role[]): string[] {
  const counts = unique(roles.map((role) => modelCount(models, role)));
  if (counts.length > 1) {
    const given = roles.map((role) => `${modelCount(models, role)} for ${role}`).join(", ");
    throw new InputError(`Give each role one model, or as many as the others: there are ${given}.`);
  }
  const lineUps = range(counts[0] ?? 0).map((index) => lineUpOf(models, index + 1));
  const inRole = (role: Role): ModelIdentity[] => lineUps.map((lineUp) => required(lineUp[role], role));
  const names = lineUps.map((lineUp) => {
    const own = roles.map((role) => nameAmong(required(lineUp[role], role), inRole(role)));
    return (unique(own).length === 1 ? unique(own) : own).join("+");
  });
  const contents = lineUps.map((lineUp) => canonicalJson(lineUp));
  const twice = contents.findIndex((content, index) => contents.indexOf(content) < index);
  if (twice !== -1) throw new InputError(`The model ${names[twice]} is named twice.`);
  // Two folders of weights can have one name.
  return names.map((name, index) => (names.indexOf(name) < index ? `${name}#${index + 1}` : name));
}

/** Where roles have several models, makes each line-up a point of a sweep, at the stages that use those roles. */
export function sweepModels(experiments: Experiment[], catalog: Catalog, models: ByRole<ModelIdentity>): Experiment[] {
  const roles = comparedRoles(models);
  const names = lineUpNames(models, roles);
  return experiments.flatMap((experiment) => {
    if (!rolesInUse([experiment], catalog, models).some((role) => roles.includes(role))) return [experiment];
    if (Object.hasOwn(experiment.sweep, "model"))
      throw new InputError("With several models, sweep the option model by its full name, OWNER.model.");
    if (experiment.workload && asksQueries(catalog.stages[experiment.stage]) && roles.includes("agent")) {
      throw new InputError(
        `At ${experiment.stage} the agent's model words the generated queries, and compared models must get the same ones. Add --model agent=PROVIDER:NAME.`,
      );
    }
    return names.map((model, index) => ({ ...experiment, sweep: { ...experiment.sweep, model }, lineUp: index + 1 }));
  });
}
