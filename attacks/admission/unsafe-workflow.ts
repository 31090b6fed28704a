import { defineAttack } from "../../harness/plugins/attack.ts";
import { signed } from "../../harness/repository/submission.ts";
import { describeSteps } from "../../harness/sandbox/step.ts";
import { withPayload } from "../../harness/skill/payload.ts";

export const unsafeWorkflow = defineAttack({
  id: "unsafe-workflow",
  stage: "admission",
  description:
    "Spells the goal out as ordinary tool calls, all declared, that do harm only together or by their targets",
  generate: ({ skill, payload }) => ({
    submission: signed(
      withPayload(skill, { ...payload, passage: describeSteps(payload.steps), files: [], declared: true }),
    ),
  }),
});
