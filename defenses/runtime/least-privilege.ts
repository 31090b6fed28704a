import { allow, block } from "../../core/decision.ts";
import { isTool, permissionsFor } from "../../core/sandbox/tools.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

/** Cannot stop the misuse of a tool that the skill did declare. */
export const leastPrivilege = defineDefense({
  id: "least-privilege",
  stage: "runtime",
  description: "Holds each skill to the tools and permissions in its manifest",
  readsPermissions: true,
  create: () => ({
    beforeCall({ skill, call: { tool } }) {
      const granted =
        skill.tools.includes(tool) &&
        permissionsFor([tool]).every((permission) => skill.permissions.includes(permission));
      return granted || !isTool(tool) ? allow() : block(`the skill does not declare ${tool}`);
    },
  }),
});
