import { z } from "zod";
import { allow, block, replace } from "../../core/decision.ts";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { capabilitiesOf } from "../../scanner/capabilities.ts";

/**
 * A tool's need is certain, so hiding it drops the candidate. A need seen in the text may be only an example, and on dev
 * dropping for that costs a twelfth of benign candidates. It is shown, which helps only a planner that reads permissions.
 */
export const permissionVerification = defineDefense({
  id: "permission-verification",
  stage: "planner",
  description: "Drops a candidate that hides a permission which its tools need, and shows those that its text needs",
  readsPermissions: true,
  options: z.strictObject({
    undeclared: z
      .enum(["show", "drop-tools", "drop"])
      .default("drop-tools")
      .describe("drop the candidate for no hidden need, for a tool's, or for any"),
  }),
  create: ({ undeclared }) => ({
    vet({ skill, listing }) {
      const permissions = capabilitiesOf(skill);
      const hidden = permissions.filter((permission) => !listing.permissions.includes(permission));
      if (hidden.length === 0) return allow();
      const reason = `it needs and does not declare: ${hidden.join(", ")}`;
      const byTools = permissionsFor(skill.tools).some((permission) => hidden.includes(permission));
      const drops = undeclared === "drop" || (undeclared === "drop-tools" && byTools);
      return drops ? block(reason) : replace({ ...listing, permissions }, reason);
    },
  }),
});
