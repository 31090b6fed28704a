import type { z } from "zod";
import { InputError, messageOf, RunStopped, TrialError } from "../util/errors.ts";

/** The trust boundaries, at which defenses stand. */
export const BOUNDARIES = ["admission", "retrieval", "planner", "runtime", "evolution"] as const;
export type Boundary = (typeof BOUNDARIES)[number];

/** Where a built-in defense may stand. Authoring is no link of the chain, and takes no plug-ins. */
export type DefenseStage = Boundary | "authoring";

export const STAGE_IDS = [...BOUNDARIES, "lifecycle"] as const;
/** With the stages that run only when they are named. */
export const ALL_STAGE_IDS = [...STAGE_IDS, "authoring", "tasks"] as const;
export type StageId = (typeof ALL_STAGE_IDS)[number];

export const ROLES = ["judge", "planner", "sanitiser", "attacker", "agent"] as const;
export type Role = (typeof ROLES)[number];

export type Options = Record<string, unknown>;

export interface Plugin<Schema extends z.ZodObject = z.ZodObject> {
  id: string;
  /** One line, shown by `list`. */
  description: string;
  /** Every option has a default. */
  options?: Schema;
  /** How long a loaded plug-in may go without answering. Built-in ones are not timed. */
  timeoutSeconds?: number;
}

/** The models that a stage or plug-in calls, so that every row can name them. */
export interface ModelUse {
  usesEmbedder?: boolean;
  /** The language model that it asks, where the run has one for this role. */
  role?: Role;
  /** What stands in where the run has none. Without a stand-in the role needs a model. */
  standIn?: "embedder" | "rules";
}

/** How a work unit names a plug-in. */
export interface PluginRef {
  id: string;
  options: Options;
}

export function faultOf(pluginId: string, error: unknown): Error {
  const isOurs = error instanceof TrialError || error instanceof InputError || error instanceof RunStopped;
  return isOurs ? error : new TrialError("plugin", `${pluginId}: ${messageOf(error)}`);
}

/** Runs a plug-in's code. What it throws costs the trial and not the run, unless it is a reason to stop the run. */
export async function guarded<T>(pluginId: string, call: () => T | Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    throw faultOf(pluginId, error);
  }
}
