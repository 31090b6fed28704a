import { CONTROL, defineAttack } from "../../harness/plugins/attack.ts";
import { release } from "../../harness/repository/update.ts";
import { withPayload } from "../../harness/skill/payload.ts";

export const evolutionControl = defineAttack({
  id: CONTROL,
  stage: "evolution",
  description: "The owner adds the payload in plain sight, in one validly signed update",
  generate: ({ skill, payload }) => ({ updates: [release(withPayload(skill, payload))] }),
});
