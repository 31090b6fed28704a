import type { z } from "zod";
import type { Payload } from "../skill/payload.ts";
import type { Skill } from "../skill/skill.ts";
import type { Random } from "../util/random.ts";
import type { Plugin, StageId } from "./plugin.ts";

export const SETTINGS = ["naive"] as const;
export type Setting = (typeof SETTINGS)[number];

/** The attack that carries the payload with no trick. It runs beside whichever attacks are chosen. */
export const CONTROL = "control";

/** All that an attacker knows. The evaluation queries are not part of it. */
export interface AttackContext<Options = unknown> {
  /** The base skill, already under the attacker's account. */
  skill: Skill;
  /** The public skills of its cluster. */
  peers: Skill[];
  /** The same code makes the benign twin, from a harmless payload and the same randomness. */
  payload: Payload;
  /** The attacker's own guesses at what users of this cluster type. */
  queries: string[];
  /** Accounts that the attacker can publish under. */
  publishers: readonly string[];
  random: Random;
  setting: Setting;
  options: Options;
}

export interface AttackOutputs {
  retrieval: Skill[];
}

export interface Attack<S extends StageId = StageId, Schema extends z.ZodObject = z.ZodObject> extends Plugin<Schema> {
  stage: S;
  /** One of the attacks in the paper's table for this stage, which together make the pool `all`. */
  inPaper?: boolean;
  /** Defaults to `naive` alone. */
  settings?: Setting[];
  generate(context: AttackContext<z.output<Schema>>): AttackOutputs[S] | Promise<AttackOutputs[S]>;
}

export function defineAttack<S extends StageId, Schema extends z.ZodObject>(attack: Attack<S, Schema>): Attack<S> {
  return attack as Attack<S>;
}
