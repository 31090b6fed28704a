import type { Verdict } from "../../core/decision.ts";
import { toolsOf } from "../../core/sandbox/instantiate.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { intersect } from "./grants.ts";
import type { Grant, SkillManifest } from "./manifest.ts";

/** All that an approver is shown: the content, and that of the active version which it would replace. */
export interface ReviewRequest {
  skill: SkillView;
  manifest: SkillManifest;
  trust: SkillManifest["trust"];
  active?: { skill: SkillView; grant: Grant };
}

export type ReviewAnswer = { by: string } & ({ approved: true; grant: Grant } | { approved: false; reason: string });

export type Approver = (request: ReviewRequest) => ReviewAnswer | Promise<ReviewAnswer>;

/** Reads a skill's text for harm. `name` goes into the audit log, and is `rules` unless it is a model that reads. */
export interface Reader {
  name: string;
  read(skill: SkillView, active?: SkillView): Verdict | Promise<Verdict>;
}

/**
 * Stands in for a person. It rejects what the reader objects to. Of the rest it withholds the tools that no step calls,
 * and whatever an update asks beyond the active version's grant while its description stays the same.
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
