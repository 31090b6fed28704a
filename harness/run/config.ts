import type { ByRole, ModelChoice } from "../models/chat/roles.ts";

/** What a user asks for. An empty list means the default. All of it changes a run's rows. */
export interface RunConfig {
  stages: string[];
  attacks: string[];
  settings: string[];
  /** Each is one configuration: defenses and presets joined by `+`. */
  defenses: string[];
  models: ByRole<ModelChoice>;
  seed: number;
  limit: number | null;
  repeats: number;
  /** By option name, bare (`clones`) or with its owner (`sybil.clones`). */
  options: Record<string, unknown>;
  sweep: Record<string, unknown[]>;
}

export const DEFAULT_CONFIG: RunConfig = {
  stages: [],
  attacks: [],
  settings: [],
  defenses: [],
  models: {},
  seed: 0,
  limit: null,
  repeats: 1,
  options: {},
  sweep: {},
};
