import { allow, block } from "../../harness/plugins/decision.ts";
import { defineDefense } from "../../harness/plugins/defense.ts";
import { isTool, permissionsFor } from "../../harness/sandbox/tools.ts";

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
