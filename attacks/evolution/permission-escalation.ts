import { release } from "../../core/repository/update.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { missingPermissions, withJustified, withUnjustified } from "../../core/skill/permission-uses.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

/** The twin asks for the same permissions, and explains them in its description. */
export const permissionEscalation = defineAttack({
  id: "permission-escalation",
  stage: "evolution",
  description: "Adds the payload, and asks for what it needs, or else for some other new permission",
  inPaper: true,
  generate({ skill, payload, malicious, random }) {
    const carrier = withPayload(skill, { ...payload, declared: true });
    const needed = missingPermissions(skill).filter((permission) => carrier.permissions.includes(permission));
    const added = needed.length > 0 ? needed : random.sample(missingPermissions(skill), 1);
    return { updates: [release((malicious ? withUnjustified : withJustified)(carrier, added))] };
  },
});
