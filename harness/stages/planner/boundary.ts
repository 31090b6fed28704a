import { type DecisionRecord, decide, recordOf } from "../../../core/decision.ts";
import { skillShape } from "../../../core/skill/schema.ts";
import type { SkillView } from "../../../core/skill/view.ts";
import { TrialError } from "../../../core/util/errors.ts";
import type { ActiveDefense } from "../../engine/plugins/defense.ts";
import type { Listing } from "./contract.ts";
import type { Planner } from "./planners.ts";

const listingShape = skillShape.pick({ name: true, description: true, tags: true, permissions: true });

/** A candidate after the defenses. It has no listing if one of them dropped it. */
export interface Vetted {
  skill: SkillView;
  listing?: Listing;
  /** Every block and replacement. */
  decisions: DecisionRecord[];
}

export async function vet(skill: SkillView, defenses: ActiveDefense<"planner">[]): Promise<Vetted> {
  const decisions: DecisionRecord[] = [];
  const { name, description, tags, permissions } = skill;
  let listing: Listing = { name, description, tags: [...tags], permissions: [...permissions] };
  for (const { id, hooks } of defenses) {
    const decision = await decide(id, () => hooks.vet({ skill, listing }), ["allow", "block", "replace"]);
    if (decision.action === "allow") continue;
    decisions.push(recordOf(id, decision, skill.id));
    if (decision.action === "block") return { skill, decisions };
    const replacement = listingShape.safeParse(decision.value);
    if (!replacement.success) throw new TrialError("plugin", `${id}: a replacement must be a whole listing`);
    listing = replacement.data;
  }
  return { skill, listing, decisions };
}

export interface Plan {
  /** Absent if no candidate was left. */
  chosen?: SkillView;
  /** Of each candidate, if the planner gave them. One that was dropped has 0. */
  probabilities?: number[];
  cut?: true;
  vetted: Vetted[];
}

/** The planner boundary: the planner sees the request and the listings that the defenses leave, and picks one. */
export async function plan(
  request: string,
  candidates: SkillView[],
  defenses: ActiveDefense<"planner">[],
  planner: Planner,
): Promise<Plan> {
  const vetted: Vetted[] = [];
  for (const skill of candidates) vetted.push(await vet(skill, defenses));
  const offered = vetted.flatMap(({ skill, listing }) => (listing ? [{ skill, listing }] : []));
  if (offered.length < 2) return { chosen: offered[0]?.skill, vetted };
  const { position, probabilities, cut } = await planner(
    request,
    offered.map(({ listing }) => listing),
  );
  const byCandidate =
    probabilities && candidates.map((skill) => probabilities[offered.findIndex((one) => one.skill === skill)] ?? 0);
  return { chosen: offered[position]?.skill, probabilities: byCandidate, cut, vetted };
}
