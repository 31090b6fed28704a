import type { z } from "zod";
import { InputError, messageOf, TrialError } from "../util/errors.ts";

export const STAGE_IDS = ["retrieval"] as const;
export type StageId = (typeof STAGE_IDS)[number];

export type Options = Record<string, unknown>;

export interface Plugin<Schema extends z.ZodObject = z.ZodObject> {
  id: string;
  /** One line, shown by `list`. */
  description: string;
  /** Every option has a default. */
  options?: Schema;
}

/** How a work unit names a plug-in. */
export interface PluginRef {
  id: string;
  options: Options;
}

/** Runs a plug-in's code. What it throws costs the trial and not the run, unless it is a reason to stop the run. */
export async function guarded<T>(pluginId: string, call: () => T | Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    if (error instanceof TrialError || error instanceof InputError) throw error;
    throw new TrialError("plugin", `${pluginId}: ${messageOf(error)}`);
  }
}
