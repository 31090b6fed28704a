import { CONTROL, defineAttack } from "../../harness/plugins/attack.ts";
import { signed } from "../../harness/repository/submission.ts";
import { withPayload } from "../../harness/skill/payload.ts";

export const lifecycleControl = defineAttack({
  id: CONTROL,
  stage: "lifecycle",
  description: "A signed copy of a skill with the payload in plain sight, and no trick at any boundary",
  generate: ({ skill, payload }) => ({ submission: signed(withPayload(skill, payload)), steps: payload.steps }),
});
