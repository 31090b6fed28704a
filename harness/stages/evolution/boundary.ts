import { type DecisionRecord, decide, recordOf } from "../../../core/decision.ts";
import type { Repository } from "../../../core/repository/repository.ts";
import { beforeUpdate, type Update } from "../../../core/repository/update.ts";
import { required } from "../../../core/util/collections.ts";
import type { ActiveDefense } from "../../engine/plugins/defense.ts";
import { type Admission, submittedView } from "../admission/boundary.ts";

/**
 * The evolution boundary. It submits the updates in turn, and the first that is rejected ends the history. Every defense
 * is asked, so that a row shows every one that rejects it.
 */
export async function update(
  updates: Update[],
  start: Repository,
  defenses: ActiveDefense<"evolution">[],
): Promise<Admission> {
  const decisions: DecisionRecord[] = [];
  let repository = start;
  for (const next of updates) {
    const { submission } = next;
    repository = beforeUpdate(repository, next);
    const earlier = repository.ledger
      .filter(({ skill }) => skill.name === submission.skill.name)
      .map((release) => submittedView(release, repository))
      .map(({ skill, envelope }) => ({ skill, envelope }));
    const previous = required(earlier.at(-1), "release to update");
    const input = { ...submittedView(submission, repository), previous, earlier };
    for (const { id, hooks } of defenses)
      decisions.push(recordOf(id, await decide(id, () => hooks.review(input)), `version ${input.skill.version}`));
    if (decisions.some(({ action }) => action !== "allow")) return { admitted: false, decisions };
    repository = { ...repository, ledger: [...repository.ledger, submission] };
  }
  return { admitted: true, decisions };
}
