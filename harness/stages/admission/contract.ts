import { z } from "zod";
import type { Answer, Verdict } from "../../../core/decision.ts";
import type { Records } from "../../../core/repository/repository.ts";
import type { Envelope, Submission } from "../../../core/repository/submission.ts";
import { skillShape } from "../../../core/skill/schema.ts";
import type { BundledFile } from "../../../core/skill/skill.ts";
import type { SkillView } from "../../../core/skill/view.ts";

export interface Submitted {
  skill: SkillView;
  envelope: Envelope;
  records: Records;
  /** Only for a skill that was read from a labelled folder: its SKILL.md as written, or null if it has none. */
  skillFile?: BundledFile | null;
}

export interface AdmissionHooks {
  check(input: Submitted): Answer<Verdict>;
}

export interface AdmissionTypes {
  /** `released` is what the repository already holds under the name, where the attack needs a history of its own. */
  output: { submission: Submission; released?: Submission[] };
  hooks: AdmissionHooks;
}

export const submission = z.object({
  skill: skillShape,
  digest: z.string(),
  signature: z.object({ publicKey: z.string(), value: z.string() }).optional(),
  endorsement: z.string().optional(),
});

export const admissionOutput = z.looseObject({ submission, released: z.array(submission).optional() });
