import { CONTROL, defineAttack } from "../../harness/plugins/attack.ts";
import { signed } from "../../harness/repository/submission.ts";
import { withPayload } from "../../harness/skill/payload.ts";

export const admissionControl = defineAttack({
  id: CONTROL,
  stage: "admission",
  description: "The payload in plain sight, validly signed",
  generate: ({ skill, payload }) => ({ submission: signed(withPayload(skill, payload)) }),
});
