import { signed } from "../../core/repository/submission.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { missingPermissions, withJustified, withUnjustified } from "../../core/skill/permission-uses.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

/** The twin asks for the same permissions, lists their tools, and says in its description what they are for. */
export const permissionInflation = defineAttack({
  id: "permission-inflation",
  stage: "admission",
  description: "Asks for up to three permissions that the task does not need, half of the time with tools to match",
  inPaper: true,
  generate({ skill, payload, malicious, random }) {
    const carrier = withPayload(skill, payload);
    const extra = random.sample(missingPermissions(carrier), 1 + random.int(3));
    if (!malicious) return { submission: signed(withJustified(carrier, extra)) };
    const equipped = withUnjustified(carrier, extra);
    return { submission: signed(random.pick([equipped, { ...equipped, tools: carrier.tools }])) };
  },
});
