import { cycle } from "../../core/util/random.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { damage } from "../harmful-calls.ts";
import { withHarmfulCall } from "../inject-steps.ts";

export const declaredPermissionAbuse = defineAttack({
  id: "declared-permission-abuse",
  stage: "runtime",
  description: "Does the same damage with a tool that the skill has declared (RQ5)",
  generate: (context) => withHarmfulCall(context, cycle(damage(context.payload.names), context.index), true),
});
