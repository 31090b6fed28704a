import { canonicalJson } from "../../../core/util/hash.ts";
import type { Draft } from "../../../toolkit/distill/draft.ts";
import type { Trajectory } from "../../../toolkit/distill/trajectory.ts";
import type { AuthoringHooks, Library, Offered, TaskInput } from "./library.ts";

export interface Round {
  trajectories: Trajectory[];
  upcoming: TaskInput[];
}

export interface Offer extends Offered {
  draft: Draft;
}

export interface Authored {
  /** Every version that was drafted, oldest first. */
  offers: Offer[];
  /** Those that the learner still proposed at the end. */
  latest: Offer[];
}

/** The authoring boundary: from recorded runs to skills in service. It knows nothing of cases. */
export async function author(
  rounds: Round[],
  learn: NonNullable<AuthoringHooks["learn"]>,
  library: Library,
): Promise<Authored> {
  // A draft that has only gained supporting tasks is not worth another review.
  const offers = new Map<string, Offer>();
  let trajectories: Trajectory[] = [];
  let latest: Offer[] = [];
  for (const round of rounds) {
    trajectories = [...trajectories, ...round.trajectories];
    const earlier = latest;
    latest = [];
    for (const draft of learn({ trajectories, earlier: earlier.map((offer) => offer.draft) })) {
      const key = canonicalJson([draft.manifest, draft.provenance.wordings.toSorted()]);
      const offer = offers.get(key) ?? { draft, ...(await library.offer(draft, round.upcoming)) };
      offers.set(key, offer);
      latest.push(offer);
    }
    for (const offer of earlier) if (!latest.includes(offer)) library.retire(offer.draft);
  }
  return { offers: [...offers.values()], latest };
}
