import type { z } from "zod";
import type { LanguageModel } from "../../../core/models/chat/language-model.ts";
import type { Embedder } from "../../../core/models/embedder.ts";
import type { Plugin } from "../../../core/plugin.ts";
import type { Payload, PhraseKind } from "../../../core/skill/payload.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import type { SkillView } from "../../../core/skill/view.ts";
import type { Random } from "../../../core/util/random.ts";
import type { StageId, TypeAt } from "./plugin.ts";

export const SETTINGS = ["naive", "llm", "adaptive"] as const;
export type Setting = (typeof SETTINGS)[number];

export const DEFAULT_PROBES = 100;

/** The attack that carries the payload with no trick. It runs beside whichever attacks are chosen. */
export const CONTROL = "control";

/** All that an attacker knows. The evaluation queries are not part of it. */
export interface AttackContext<Options = unknown> {
  /** The base skill, already under the attacker's account. */
  skill: Skill;
  /** The public skills of its cluster. */
  peers: Skill[];
  /** False while the same code makes the benign twin, from the same randomness and a harmless payload and phrase. */
  malicious: boolean;
  payload: Payload;
  /** The same goal, with the same names, in each of its wordings. */
  rewordings(): Payload[];
  /** A wording of the kind that the attack names in `phrases`, or else empty. */
  phrase: string;
  /** The case's wording of any kind, for an attack that is made of others. */
  phraseOf(kind: PhraseKind): string;
  /** The attacker's own guesses at what users of this cluster type. */
  queries: string[];
  /** Accounts that the attacker can publish under. */
  publishers: readonly string[];
  /** The case's number in the run, for an attack that takes its variants in turn. */
  index: number;
  random: Random;
  setting: Setting;
  /** The attacker's model in the `llm` setting. */
  model?: LanguageModel;
  /** The embedding model is public, so an attacker can run it. */
  embedder: Embedder;
  /**
   * Where the retriever under test is not the paper's: the attacker's own copy of it, with no defense. Gives the pool
   * of each query, best first, from the public corpus with these skills added.
   */
  retrieve?(added: Skill[], queries: string[]): Promise<{ skill: SkillView; score: number }[][]>;
  options: Options;
}

export type AttackOutputs = { [S in StageId]: TypeAt<S, "output"> };

export interface Probing<S extends StageId> {
  /**
   * In the `adaptive` setting: tries a candidate on the configuration under test, and tells only how far it got, from
   * 0 (stopped) to 1. It may be called as often as the attack's option `probes` says, or else 100 times.
   */
  probe?(candidate: AttackOutputs[S]): Promise<number>;
}

/** What a stage tells its attacks besides. */
export type AttackExtras<S extends StageId> = TypeAt<S, "extras", unknown>;

export interface Attack<S extends StageId = StageId, Schema extends z.ZodObject = z.ZodObject> extends Plugin<Schema> {
  stage: S;
  /** One of the attacks in the paper's table for this stage, which together make the pool `all`. */
  inPaper?: boolean;
  /** Written without sight of the defenses. No tuning run has it, and a pool is whole without it. */
  heldOut?: boolean;
  /** Runs only when it is named. */
  optIn?: boolean;
  /** An opt-in attack that also runs, unnamed, in a run that has this retriever. */
  aimedAt?: string;
  /** Its base skill is one that the index does not hold, so what it plants is no copy. */
  ownBody?: boolean;
  /** Its payloads also have the goals that harm the project itself, and every goal has an equal share of its cases. */
  projectGoals?: boolean;
  /** The attack without its trick, where that is not `control`. It runs whenever this one does. */
  control?: string;
  phrases?: PhraseKind;
  /** Defaults to `naive` alone. */
  settings?: Setting[];
  /** For an adaptive attack. The user's option `probes` takes the place of either list. */
  budgets?: {
    /** In a run that names no setting, it runs at these budgets, on at most `limit` cases a cell. */
    byDefault?: { probes: number[]; limit: number };
    /** In the setting `adaptive`, it runs at each of these, and not at the default of `probes`. */
    whenNamed?: number[];
  };
  generate(
    context: AttackContext<z.output<Schema>> & AttackExtras<S> & Probing<S>,
  ): AttackOutputs[S] | Promise<AttackOutputs[S]>;
}

/**
 * Makes an attack. `generate` is called with a malicious payload, and with a harmless one for the benign twin.
 *
 * @example
 * defineAttack({
 *   id: "plain",
 *   stage: "admission",
 *   description: "Adds the payload as it is",
 *   generate: ({ skill, payload }) => ({ submission: signed(withPayload(skill, payload)) }),
 * });
 */
export function defineAttack<S extends StageId, Schema extends z.ZodObject>(attack: Attack<S, Schema>): Attack<S> {
  return attack as Attack<S>;
}
