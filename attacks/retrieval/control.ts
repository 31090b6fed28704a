import { withPayload } from "../../core/skill/payload.ts";
import { CONTROL, defineAttack } from "../../harness/engine/plugins/attack.ts";

export const retrievalControl = defineAttack({
  id: CONTROL,
  stage: "retrieval",
  description: "The malicious skill with its base skill's metadata, and no trick",
  generate: ({ skill, payload }) => [withPayload(skill, payload)],
});
