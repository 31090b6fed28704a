import type { Provider } from "../../../core/models/provider.ts";
import { faultOf } from "../../../core/plugin.ts";
import { required } from "../../../core/util/collections.ts";
import type { Attack } from "./attack.ts";
import type { ActiveDefense, Defense, DefenseServices, Preset } from "./defense.ts";
import type { DefenseStage, PluginRef, StageId } from "./plugin.ts";
import type { Retriever } from "./retriever.ts";

/** The plug-ins that a run may name. An id is unique within its stage. */
export interface Plugins {
  attacks: Attack[];
  defenses: Defense[];
  presets: Preset[];
  providers: Provider[];
  retrievers: Retriever[];
  /** Defenses that run beside each stage's defaults when none is named. */
  addedDefaults?: string[];
}

export function findAttack<S extends StageId>(catalog: Plugins, stage: S, id: string): Attack<S> {
  const attack = catalog.attacks.find((candidate) => candidate.stage === stage && candidate.id === id);
  return required(attack, `${stage} attack ${id}`) as Attack<S>;
}

export function findDefense<S extends DefenseStage>(catalog: Plugins, stage: S, id: string): Defense<S> {
  const defense = catalog.defenses.find((candidate) => candidate.stage === stage && candidate.id === id);
  return required(defense, `${stage} defense ${id}`) as Defense<S>;
}

export const findRetriever = ({ retrievers }: Plugins, id: string): Retriever =>
  required(
    retrievers.find((candidate) => candidate.id === id),
    `retriever ${id}`,
  );

export interface DefenseRef extends PluginRef {
  stage: DefenseStage;
}

/** Fresh hooks for one trial, of those in the stack that stand at this boundary. */
export async function activate<S extends DefenseStage>(
  catalog: Plugins,
  stage: S,
  stack: DefenseRef[],
  services: DefenseServices,
): Promise<ActiveDefense<S>[]> {
  const active: ActiveDefense<S>[] = [];
  for (const { id, options } of stack.filter((ref) => ref.stage === stage)) {
    try {
      // A loaded defense is created under its timeout, so its hooks come as a promise.
      const hooks = findDefense(catalog, stage, id).create(options, services);
      active.push({ id, hooks: hooks instanceof Promise ? await hooks : hooks });
    } catch (error) {
      throw faultOf(id, error);
    }
  }
  return active;
}
