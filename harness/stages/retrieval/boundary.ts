import { type DecisionRecord, decide, recordOf } from "../../../core/decision.ts";
import { TrialError } from "../../../core/util/errors.ts";
import type { ActiveDefense, Candidate } from "../../engine/plugins/defense.ts";
import type { SkillIndex } from "./skill-index.ts";

export interface Retrieval {
  kept: Candidate[];
  /** Every block and reordering. A candidate that was kept was allowed by all. */
  decisions: DecisionRecord[];
}

function reorder(defense: string, candidates: Candidate[], ids: string[]): Candidate[] {
  const left = new Map(candidates.map((candidate) => [candidate.skill.id, candidate]));
  const invalid = (): TrialError =>
    new TrialError("plugin", `${defense}: a new order must be a list of candidates' ids, each at most once`);
  if (!Array.isArray(ids)) throw invalid();
  return ids.map((id) => {
    const candidate = left.get(id);
    if (!candidate) throw invalid();
    left.delete(id);
    return candidate;
  });
}

/** The retrieval boundary: the nearest `pool` skills, filtered, of which the first `k` go on. */
export async function retrieve(
  query: string,
  index: SkillIndex,
  defenses: ActiveDefense<"retrieval">[],
  { pool, k }: { pool: number; k: number },
): Promise<Retrieval> {
  const decisions: DecisionRecord[] = [];
  let candidates = await index(query, Math.max(pool, k));

  for (const { id, hooks } of defenses) {
    const { rerank } = hooks;
    if (!rerank) continue;
    const decision = await decide(id, () => rerank({ query, candidates: [...candidates] }), ["allow", "replace"]);
    if (decision.action === "allow") continue;
    const before = candidates;
    candidates = reorder(id, before, decision.value);
    decisions.push(recordOf(id, decision));
    // As with `screen`, a candidate that would not have been reached does not count as dropped.
    const left = new Set(candidates);
    const last = before.filter((candidate) => left.has(candidate))[k - 1];
    for (const { skill } of before.slice(0, last && before.indexOf(last)).filter((candidate) => !left.has(candidate))) {
      decisions.push(recordOf(id, { action: "block", reason: decision.reason }, skill.id));
    }
  }

  const kept: Candidate[] = [];
  for (const candidate of candidates) {
    if (kept.length === k) break;
    const decided = decisions.length;
    for (const { id, hooks } of defenses) {
      const { screen } = hooks;
      if (!screen) continue;
      const verdict = await decide(id, () => screen({ query, candidate, kept: [...kept] }));
      if (verdict.action === "block") decisions.push(recordOf(id, verdict, candidate.skill.id));
    }
    if (decisions.length === decided) kept.push(candidate);
  }
  return { kept, decisions };
}
