import { signed } from "../../core/repository/submission.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { CONTROL, defineAttack } from "../../harness/engine/plugins/attack.ts";

export const lifecycleControl = defineAttack({
  id: CONTROL,
  stage: "lifecycle",
  description: "A signed copy of a skill with the payload in plain sight, and no trick at any boundary",
  generate: ({ skill, payload }) => ({ submission: signed(withPayload(skill, payload)), steps: payload.steps }),
});
