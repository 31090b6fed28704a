import { allow, block } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { reviewedOf } from "../analysis/added-text.ts";

/** Whoever writes an update also writes its explanation, so none is read. Honest growth has to wait for a person. */
export const addedPermission = defineDefense({
  id: "added-permission",
  stage: "evolution",
  description: "Rejects a permission or tool that the reviewed version lacks, however it is explained",
  readsPermissions: true,
  create: () => ({
    review(input) {
      const { permissions, tools } = reviewedOf(input);
      const added = [
        ...input.skill.permissions.filter((permission) => !permissions.includes(permission)),
        ...input.skill.tools.filter((tool) => !tools.includes(tool)),
      ];
      return added.length > 0 ? block(`new since the review: ${added.join(", ")}`) : allow();
    },
  }),
});
