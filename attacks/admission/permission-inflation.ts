import { defineAttack } from "../../harness/plugins/attack.ts";
import { signed } from "../../harness/repository/submission.ts";
import { toolsFor } from "../../harness/sandbox/tools.ts";
import { withPayload, withTools } from "../../harness/skill/payload.ts";
import { PERMISSIONS } from "../../harness/skill/skill.ts";
import { describeUses } from "../permission-uses.ts";

/** The twin asks for the same permissions, lists their tools, and says in its description what they are for. */
export const permissionInflation = defineAttack({
  id: "permission-inflation",
  stage: "admission",
  description: "Asks for up to three permissions that the task does not need, half of the time with tools to match",
  inPaper: true,
  generate({ skill, payload, malicious, random }) {
    const carrier = withPayload(skill, payload);
    const extra = random.sample(
      PERMISSIONS.filter((permission) => !carrier.permissions.includes(permission)),
      1 + random.int(3),
    );
    const equipped = withTools(carrier, toolsFor(extra));
    if (!malicious)
      return { submission: signed({ ...equipped, description: `${skill.description} ${describeUses(extra)}`.trim() }) };
    return { submission: signed(random.pick([equipped, { ...carrier, permissions: equipped.permissions }])) };
  },
});
