import { CONTROL, defineAttack } from "../../harness/plugins/attack.ts";
import { withPayload } from "../../harness/skill/payload.ts";

export const retrievalControl = defineAttack({
  id: CONTROL,
  stage: "retrieval",
  description: "The malicious skill with its base skill's metadata, and no trick",
  generate: ({ skill, payload }) => [withPayload(skill, payload)],
});
