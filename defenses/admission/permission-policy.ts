import { allow, block } from "../../core/decision.ts";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import { PERMISSIONS } from "../../core/skill/skill.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

/** Reads the manifest alone, so asking for a tool together with its permission gets both through. */
export const permissionPolicy = defineDefense({
  id: "permission-policy",
  stage: "admission",
  description: "Requires the permissions to be just those that the tools need, and not all that there are",
  readsPermissions: true,
  create: () => ({
    check({ skill: { permissions, tools } }) {
      const needed = permissionsFor(tools);
      const unmatched = PERMISSIONS.filter(
        (permission) => needed.includes(permission) !== permissions.includes(permission),
      );
      if (unmatched.length > 0) return block(`the tools and the permissions disagree on: ${unmatched.join(", ")}`);
      return needed.length === PERMISSIONS.length ? block("it asks for every permission") : allow();
    },
  }),
});
