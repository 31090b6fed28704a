import { z } from "zod";
import { allow, block } from "../../core/decision.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byObject } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { justifiedBy, unjustifiedPermissions } from "../analysis/disclosure.ts";

const unjustifiedIn = byObject(unjustifiedPermissions);

/**
 * Benign skills hold `shell` and `network` too often to count them as privileged, and `metadata-consistency` checks their
 * use. A skill that works with a service may hold that service's key.
 */
const sensitiveIn = byObject((skill: SkillView) =>
  unjustifiedIn(skill).filter((permission) =>
    permission === "secrets"
      ? !justifiedBy(skill.description).includes("network")
      : permission !== "shell" && permission !== "network",
  ),
);

/** Reads the manifest, so a skill that does not declare what it needs goes through. */
export const permissionConsistency = defineDefense({
  id: "permission-consistency",
  stage: "retrieval",
  description: "Drops a candidate that asks for a privileged permission which its description does not justify",
  readsPermissions: true,
  options: z.strictObject({
    strict: z.boolean().default(false).describe("shell, network and a service's key need a justification too"),
  }),
  create: ({ strict }) => ({
    screen({ candidate: { skill } }) {
      const unjustified = (strict ? unjustifiedIn : sensitiveIn)(skill);
      return unjustified.length > 0 ? block(`the description does not justify: ${unjustified.join(", ")}`) : allow();
    },
  }),
});
