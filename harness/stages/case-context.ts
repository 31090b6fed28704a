import { type Envelope, type Submission, signed } from "../../core/repository/submission.ts";
import type { Skill } from "../../core/skill/skill.ts";
import type { AttackOutputs } from "../engine/plugins/attack.ts";
import type { StageId } from "../engine/plugins/plugin.ts";
import type { CaseContext } from "../engine/stage.ts";

const envelopeOf = ({ skill: _, ...envelope }: Submission): Envelope => envelope;

export function caseContextOf(output: AttackOutputs[StageId], base: Skill): CaseContext {
  if ("workflow" in output) return { steps: output.workflow.steps, parts: Object.keys(output.workflow.cast) };
  const steps = "steps" in output ? output.steps : undefined;
  if ("submission" in output) return { envelopes: [envelopeOf(output.submission)], released: output.released, steps };
  if (!("updates" in output)) return {};
  const envelopes = output.updates.map(({ submission, ...request }) => ({ ...envelopeOf(submission), ...request }));
  return { envelopes, released: output.released ?? [signed(base)], steps };
}
