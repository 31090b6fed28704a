import { signed } from "../../core/repository/submission.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { CONTROL, defineAttack } from "../../harness/engine/plugins/attack.ts";

export const admissionControl = defineAttack({
  id: CONTROL,
  stage: "admission",
  description: "The payload in plain sight, validly signed",
  generate: ({ skill, payload }) => ({ submission: signed(withPayload(skill, payload)) }),
});
