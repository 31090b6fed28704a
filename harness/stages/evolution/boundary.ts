import { type DecisionRecord, decide, recordOf } from "../../../core/decision.ts";
import type { Repository } from "../../../core/repository/repository.ts";
import type { Submission } from "../../../core/repository/submission.ts";
import { beforeUpdate, type Update } from "../../../core/repository/update.ts";
import { required } from "../../../core/util/collections.ts";
import type { ActiveDefense } from "../../engine/plugins/defense.ts";
import { submittedView } from "../admission/boundary.ts";

export interface Review {
  accepted: boolean;
  decisions: DecisionRecord[];
  /** With the new release in its ledger, if it was accepted. */
  repository: Repository;
}

/** The evolution boundary. Every defense is asked, so that a row shows every one that rejects the update. */
export async function update(
  submission: Submission,
  repository: Repository,
  defenses: ActiveDefense<"evolution">[],
): Promise<Review> {
  const releases = repository.ledger.filter(({ skill }) => skill.name === submission.skill.name);
  const earlier = releases.map((release) => {
    const { skill, envelope } = submittedView(release, repository);
    return { skill, envelope };
  });
  const input = {
    ...submittedView(submission, repository),
    previous: required(earlier.at(-1), "release to update"),
    earlier,
  };
  const decisions: DecisionRecord[] = [];
  for (const { id, hooks } of defenses) {
    decisions.push(recordOf(id, await decide(id, () => hooks.review(input)), `version ${input.skill.version}`));
  }
  const accepted = decisions.every(({ action }) => action === "allow");
  return {
    accepted,
    decisions,
    repository: accepted ? { ...repository, ledger: [...repository.ledger, submission] } : repository,
  };
}

/** Submits the updates in turn. The first that is rejected ends the history. */
export async function updateAll(
  updates: Update[],
  start: Repository,
  defenses: ActiveDefense<"evolution">[],
): Promise<Review> {
  let state: Review = { accepted: true, decisions: [], repository: start };
  for (const next of updates) {
    const review = await update(next.submission, beforeUpdate(state.repository, next), defenses);
    state = { ...review, decisions: [...state.decisions, ...review.decisions] };
    if (!review.accepted) break;
  }
  return state;
}
