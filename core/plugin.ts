import type { z } from "zod";
import { InputError, messageOf, RunStopped, TrialError } from "./util/errors.ts";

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
