import type { Options } from "../../../core/plugin.ts";

/**
 * By stage: the `output` of its attacks, the `extras` that they are told, and the `hooks` of its defenses. The list
 * of stages adds the entries, so that plug-ins are typed by their stage and the engine knows of none.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another module.
export interface StageTypes {}

export type StageId = keyof StageTypes;

export type TypeAt<S, Key extends string, Otherwise = never> = S extends StageId
  ? StageTypes[S] extends Record<Key, infer Type>
    ? Type
    : Otherwise
  : never;

type StagesWith<Key extends string> = { [S in StageId]: Key extends keyof StageTypes[S] ? S : never }[StageId];

/** Where a built-in defense may stand. */
export type DefenseStage = StagesWith<"hooks">;

/** Where a user's defense may stand. */
export type Boundary = Exclude<DefenseStage, StagesWith<"builtInOnly">>;

/** How a work unit names a plug-in. */
export interface PluginRef {
  id: string;
  options: Options;
}
