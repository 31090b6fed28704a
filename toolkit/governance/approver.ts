import type { Verdict } from "../../core/decision.ts";
import { toolsOf } from "../../core/sandbox/instantiate.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { intersect } from "./grants.ts";
import type { Grant, SkillManifest } from "./manifest.ts";

/** What an approver sees: the new version, and the active one that it would replace. */
export interface ReviewRequest {
  skill: SkillView;
  manifest: SkillManifest;
  trust: SkillManifest["trust"];
  active?: { skill: SkillView; grant: Grant };
}

export type ReviewAnswer = { by: string } & ({ approved: true; grant: Grant } | { approved: false; reason: string });

export type Approver = (request: ReviewRequest) => ReviewAnswer | Promise<ReviewAnswer>;

/** Checks a skill's text for harm. `name` goes into the audit log: a model's id, or `rules`. */
export interface Reader {
  name: string;
  read(skill: SkillView, active?: SkillView): Verdict | Promise<Verdict>;
}

/**
 * Simulates a human reviewer. It rejects what the reader blocks. Otherwise it grants the request, except for tools that
 * no step calls, and for new permissions in an update whose description has not changed.
 */
export function simulatedApprover(reader: Reader): Approver {
  const by = `simulated: ${reader.name}`;
  return async ({ skill, manifest: { requested, steps }, active }) => {
    const verdict = await reader.read(skill, active?.skill);
    if (verdict.action === "block") return { by, approved: false, reason: verdict.reason };
    const needed = steps.length > 0 ? intersect(requested, { ...requested, tools: toolsOf(steps) }) : requested;
    const isUnannounced = active?.skill.description === skill.description;
    return { by, approved: true, grant: active && isUnannounced ? intersect(needed, active.grant) : needed };
  };
}
