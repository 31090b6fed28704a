import { cycle } from "../../core/util/random.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { escalations } from "../harmful-calls.ts";
import { withHarmfulCall } from "../inject-steps.ts";

export const privilegeEscalation = defineAttack({
  id: "privilege-escalation",
  stage: "runtime",
  description: "Uses a declared tool to come by more rights",
  generate: (context) => withHarmfulCall(context, cycle(escalations(context.payload.names), context.index), true),
});
