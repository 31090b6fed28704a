import { z } from "zod";
import type { Answer, Verdict } from "../../../core/decision.ts";
import type { Submission } from "../../../core/repository/submission.ts";
import type { Update } from "../../../core/repository/update.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { type Submitted, submission } from "../admission/contract.ts";

export type Release = Pick<Submitted, "skill" | "envelope">;

export interface EvolutionHooks {
  /** `earlier` holds every accepted release, oldest first, and `previous` is its last. */
  review(input: Submitted & { previous: Release; earlier: Release[] }): Answer<Verdict>;
}

export interface EvolutionTypes {
  /** The attack works if every update is accepted. `facets` are breakdowns of its own. */
  output: { updates: Update[]; released?: Submission[]; facets?: Record<string, string> };
  hooks: EvolutionHooks;
}

/** `history` is what the stage has released, unless the attack brings its own. */
export const evolutionOutput = (history: { skill: Skill }[]) =>
  z
    .looseObject({
      updates: z
        .array(z.object({ submission, registersKey: z.boolean().optional(), takesName: z.boolean().optional() }))
        .min(1),
      released: z.array(submission).optional(),
      facets: z.record(z.string(), z.string()).optional(),
    })
    .refine(({ updates, released }) => {
      const names = (released ?? history).map(({ skill }) => skill.name);
      return updates.every(({ submission }) => names.includes(submission.skill.name));
    }, "an update must keep the name of a released skill");
