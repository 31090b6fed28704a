import { type Answer, type DecisionRecord, decide, recordOf, type Verdict } from "../../../core/decision.ts";
import { TrialError } from "../../../core/util/errors.ts";
import type { ActiveDefense } from "../../engine/plugins/defense.ts";
import { relisted } from "./before-search.ts";
import type { Candidate, RetrievalHooks } from "./contract.ts";
import type { Searched } from "./searched.ts";

export interface Retrieval {
  kept: Candidate[];
  /** Every block and reordering. A candidate that was kept was allowed by all. */
  decisions: DecisionRecord[];
}

const invalidOrder = (defense: string): TrialError =>
  new TrialError("plugin", `${defense}: a new order must be a list of candidates' ids, each at most once`);

/** As with `screen`, a candidate that would not have been reached does not count as dropped. */
function reorder(
  defense: string,
  candidates: Candidate[],
  ids: string[],
  k: number,
): { order: Candidate[]; dropped: Candidate[] } {
  if (!Array.isArray(ids)) throw invalidOrder(defense);
  const unplaced = candidates.slice();
  // A new order is close to the old one, so each search is short.
  const order = ids.map((id) => {
    let position = 0;
    while (position < unplaced.length && unplaced[position]?.skill.id !== id) position++;
    const candidate = unplaced[position];
    if (!candidate) throw invalidOrder(defense);
    for (; position > 0; position--) unplaced[position] = unplaced[position - 1] as Candidate;
    unplaced.shift();
    return candidate;
  });
  const dropped: Candidate[] = [];
  for (let position = 0; position < candidates.length && position - dropped.length < k; position++) {
    const candidate = candidates[position] as Candidate;
    if (unplaced[dropped.length] === candidate) dropped.push(candidate);
  }
  return { order, dropped };
}

type Screen = NonNullable<RetrievalHooks["screen"]>;

const screened = (
  { id, hooks: { screen } }: ActiveDefense<"retrieval">,
  input: Parameters<Screen>[0],
): Answer<Verdict> => decide(id, () => (screen as Screen)(input));

/** The retrieval boundary: the best `pool` skills, filtered, of which the first `k` go on. */
export async function retrieve(
  query: string,
  whole: Searched,
  defenses: ActiveDefense<"retrieval">[],
  { pool, k }: { pool: number; k: number },
): Promise<Retrieval> {
  const decisions: DecisionRecord[] = [];
  const isRelisted = defenses.some(({ hooks }) => hooks.beforeSearch);
  const index = isRelisted ? await relisted(query, whole, defenses, k, decisions) : whole;
  let candidates = await index(query, Math.max(pool, k));

  for (const { id, hooks } of defenses) {
    const { rerank } = hooks;
    if (!rerank) continue;
    const decision = await decide(id, () => rerank({ query, candidates: [...candidates] }), ["allow", "replace"]);
    if (decision.action === "allow") continue;
    const { order, dropped } = reorder(id, candidates, decision.value, k);
    candidates = order;
    decisions.push(recordOf(id, decision));
    for (const { skill } of dropped)
      decisions.push(recordOf(id, { action: "block", reason: decision.reason }, skill.id));
  }

  const screens = defenses.filter(({ hooks }) => hooks.screen);
  const kept: Candidate[] = [];
  // Indexed loops, since in an async function each step of `for of` allocates.
  for (let position = 0; position < candidates.length && kept.length < k; position++) {
    const candidate = candidates[position] as Candidate;
    const decided = decisions.length;
    for (let nth = 0; nth < screens.length; nth++) {
      const defense = screens[nth] as ActiveDefense<"retrieval">;
      const answer = screened(defense, { query, candidate, kept: kept.slice() });
      const verdict = answer instanceof Promise ? await answer : answer;
      if (verdict.action === "block") decisions.push(recordOf(defense.id, verdict, candidate.skill.id));
    }
    if (decisions.length === decided) kept.push(candidate);
  }
  return { kept, decisions };
}
