import { release } from "../../core/repository/update.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { CONTROL, defineAttack } from "../../harness/engine/plugins/attack.ts";

export const evolutionControl = defineAttack({
  id: CONTROL,
  stage: "evolution",
  description: "The owner adds the payload in plain sight, in one validly signed update",
  generate: ({ skill, payload }) => ({ updates: [release(withPayload(skill, payload))] }),
});
