import type { ByRole, ModelChoice } from "../../../core/models/chat/roles.ts";
import type { WorkloadKind } from "../../../toolkit/tasks/task.ts";

/** A stack of defenses under a name of the user's, so that one defense can be run under two sets of options. */
export interface NamedConfiguration {
  defense: string;
  options: Record<string, unknown>;
}

/** What a user asks for. An empty list means the default. All of it changes a run's rows. */
export interface RunConfig {
  stages: string[];
  attacks: string[];
  settings: string[];
  /** Each is one configuration: defenses and presets joined by `+`, or the name of one of `configurations`. */
  defenses: string[];
  configurations?: Record<string, NamedConfiguration>;
  retrievers?: string[];
  /** The embedding model of the retrievers, where it is not the paper's. */
  embedder?: ModelChoice;
  models: ByRole<ModelChoice>;
  /** What is generated from the seed, in the place of the built-in queries and workflows. */
  workload?: WorkloadKind;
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
