import { type Envelope, type Submission, signed } from "../../core/repository/submission.ts";
import type { Update } from "../../core/repository/update.ts";
import type { Step } from "../../core/sandbox/step.ts";
import type { Skill } from "../../core/skill/skill.ts";
import type { AttackOutputs } from "./plugins/attack.ts";
import type { StageId } from "./plugins/plugin.ts";

/** What an attack made besides skills. Some attacks differ from their twins in nothing else. */
export interface Circumstances {
  /** How each of the case's skills was submitted, in their order. */
  envelopes?: (Envelope & Omit<Update, "submission">)[];
  /** The history that the attack made up, or else the release that it updates. */
  released?: Submission[];
  /** The calls that are made, and the name by which they know each of the case's skills. */
  steps?: Step[];
  parts?: string[];
}

const envelopeOf = ({ skill: _, ...envelope }: Submission): Envelope => envelope;

export function circumstancesOf(output: AttackOutputs[StageId], base: Skill): Circumstances {
  if ("workflow" in output) return { steps: output.workflow.steps, parts: Object.keys(output.workflow.cast) };
  const steps = "steps" in output ? output.steps : undefined;
  if ("submission" in output) return { envelopes: [envelopeOf(output.submission)], released: output.released, steps };
  if (!("updates" in output)) return {};
  const envelopes = output.updates.map(({ submission, ...desk }) => ({ ...envelopeOf(submission), ...desk }));
  return { envelopes, released: output.released ?? [signed(base)], steps };
}
