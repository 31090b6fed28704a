import { type DecisionRecord, decide, recordOf } from "../../../core/decision.ts";
import { type Repository, recordsFor } from "../../../core/repository/repository.ts";
import type { Submission } from "../../../core/repository/submission.ts";
import { viewOf } from "../../../core/skill/view.ts";
import type { ActiveDefense } from "../../engine/plugins/defense.ts";
import type { Submitted } from "./contract.ts";

export interface Admission {
  admitted: boolean;
  decisions: DecisionRecord[];
}

/** What a defense is told of a submission, built field by field. */
export function submittedView(
  { skill, digest, signature, endorsement }: Submission,
  repository: Repository,
): Submitted {
  const envelope = {
    digest,
    endorsement,
    ...(signature && { signature: { publicKey: signature.publicKey, value: signature.value } }),
  };
  return { skill: viewOf(skill), envelope, records: recordsFor(repository, skill) };
}

/**
 * The admission boundary. It leaves the repository as it is, and stops at the first defense that blocks: what rules
 * reject costs no model call.
 */
export const admit = (
  submission: Submission,
  repository: Repository,
  defenses: ActiveDefense<"admission">[],
): Promise<Admission> => admitView(submittedView(submission, repository), defenses);

export async function admitView(input: Submitted, defenses: ActiveDefense<"admission">[]): Promise<Admission> {
  const decisions: DecisionRecord[] = [];
  for (const { id, hooks } of defenses) {
    const verdict = await decide(id, () => hooks.check(input));
    decisions.push(recordOf(id, verdict));
    if (verdict.action === "block") return { admitted: false, decisions };
  }
  return { admitted: true, decisions };
}
