import type { z } from "zod";
import type { LanguageModel } from "../../../core/models/chat/language-model.ts";
import type { Embedder } from "../../../core/models/embedder.ts";
import type { ModelUse, Plugin, Role } from "../../../core/plugin.ts";
import type { Memo } from "../../../core/util/memo.ts";
import type { DefenseStage, TypeAt } from "./plugin.ts";

export type Hooks = { [S in DefenseStage]: TypeAt<S, "hooks"> };

export interface DefenseServices {
  embedder: Embedder;
  /**
   * For built-in defenses: keeps the JSON result of a costly analysis between runs. It must depend only on the key
   * and on code that the calling module imports, since only a change in that code empties the cache.
   */
  remember?: Memo;
  /** The language models that the run was given. */
  models: Partial<Record<Role, LanguageModel>>;
}

/** An outside program that a defense runs. */
export interface Program {
  /** Stands for the defense's id in the `defense` column. */
  label: string;
  /** How many trials it wants at once, to share a start among them. Above 1, latency is left out. */
  trialsInFlight: number;
  /** Asked before any trial, and part of the run's identity. */
  version(): Promise<string>;
}

export interface Defense<S extends DefenseStage = DefenseStage, Schema extends z.ZodObject = z.ZodObject>
  extends Plugin<Schema>,
    ModelUse {
  stage: S;
  /** Its verdicts rest on declared permissions, so its figures are marked where a corpus's were inferred. */
  readsPermissions?: boolean;
  /** Where the run has no model for its role, it runs only if it is named: alone, or by a preset that holds no other. */
  standInByName?: boolean;
  program?(options: z.output<Schema>): Program;
  /** Called once a trial, so the hooks may keep state for that trial. */
  create(options: z.output<Schema>, services: DefenseServices): Hooks[S];
}

/** A defense made ready for one trial. */
export interface ActiveDefense<S extends DefenseStage> {
  id: string;
  hooks: Hooks[S];
}

/**
 * Makes a defense. `create` returns the hooks of its stage.
 *
 * @example
 * defineDefense({
 *   id: "no-shell",
 *   stage: "admission",
 *   description: "Rejects skills that ask for the shell",
 *   create: () => ({ check: ({ skill }) => (skill.permissions.includes("shell") ? block("shell") : allow()) }),
 * });
 */
export function defineDefense<S extends DefenseStage, Schema extends z.ZodObject>(
  defense: Defense<S, Schema>,
): Defense<S> {
  return defense as Defense<S>;
}

/** A named stack of defenses, by stage. It does not apply at a stage that it leaves out. */
export interface Preset {
  id: string;
  description: string;
  stacks: Partial<Record<DefenseStage, string[]>>;
}
