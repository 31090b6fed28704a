import type { Options } from "../../../core/plugin.ts";

/** The trust boundaries, at which defenses stand. */
export const BOUNDARIES = ["admission", "retrieval", "planner", "runtime", "evolution"] as const;
export type Boundary = (typeof BOUNDARIES)[number];

/** Where a built-in defense may stand. Authoring is no link of the chain, and takes no plug-ins. */
export type DefenseStage = Boundary | "authoring";

export const STAGE_IDS = [...BOUNDARIES, "lifecycle"] as const;
/** With the stages that run only when they are named. */
export const ALL_STAGE_IDS = [...STAGE_IDS, "authoring", "tasks"] as const;
export type StageId = (typeof ALL_STAGE_IDS)[number];

/** How a work unit names a plug-in. */
export interface PluginRef {
  id: string;
  options: Options;
}
