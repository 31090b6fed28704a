import { allow, block } from "../../core/decision.ts";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { unjustifiedPermissions } from "../analysis/disclosure.ts";

export const permissionDiff = defineDefense({
  id: "permission-diff",
  stage: "evolution",
  description: "Rejects a new permission or tool unless the description has changed, and accounts for it",
  readsPermissions: true,
  create: () => ({
    review({ skill, previous }) {
      const tools = skill.tools.filter((tool) => !previous.skill.tools.includes(tool));
      const permissions = skill.permissions.filter((permission) => !previous.skill.permissions.includes(permission));
      if (tools.length + permissions.length === 0) return allow();
      const unjustified = unjustifiedPermissions({
        description: skill.description,
        permissions: [...permissions, ...permissionsFor(tools)],
      });
      const explained = skill.description !== previous.skill.description && unjustified.length === 0;
      return explained ? allow() : block(`new and unexplained: ${[...permissions, ...tools].join(", ")}`);
    },
  }),
});
