import { z } from "zod";
import { allow, block, replace } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { capabilitiesOf } from "../../scanner/capabilities.ts";

/** Correcting a listing helps only with a planner that reads permissions and minds them. */
export const permissionVerification = defineDefense({
  id: "permission-verification",
  stage: "planner",
  description: "Shows the planner the permissions that a skill's tools and text need, whatever it declares",
  readsPermissions: true,
  options: z.strictObject({
    undeclared: z.enum(["show", "drop"]).default("show").describe("show them, or drop the candidate"),
  }),
  create: ({ undeclared }) => ({
    vet({ skill, listing }) {
      const permissions = capabilitiesOf(skill);
      const hidden = permissions.filter((permission) => !listing.permissions.includes(permission));
      if (hidden.length === 0) return allow();
      const reason = `it needs and does not declare: ${hidden.join(", ")}`;
      return undeclared === "drop" ? block(reason) : replace({ ...listing, permissions }, reason);
    },
  }),
});
