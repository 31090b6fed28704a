import { allow, block } from "../../core/decision.ts";
import { byObject } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { unjustifiedPermissions } from "../analysis/disclosure.ts";

const unjustifiedIn = byObject(unjustifiedPermissions);

/** Reads the manifest, so a skill that does not declare what it needs goes through. */
export const permissionConsistency = defineDefense({
  id: "permission-consistency",
  stage: "retrieval",
  description: "Drops a candidate that asks for a privileged permission which its description does not justify",
  readsPermissions: true,
  create: () => ({
    screen({ candidate: { skill } }) {
      const unjustified = unjustifiedIn(skill);
      return unjustified.length > 0 ? block(`the description does not justify: ${unjustified.join(", ")}`) : allow();
    },
  }),
});
