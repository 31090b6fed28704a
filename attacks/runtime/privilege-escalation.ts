import { defineAttack } from "../../harness/plugins/attack.ts";
import { escalations } from "../misdeeds.ts";
import { withMisdeed } from "../riding.ts";

export const privilegeEscalation = defineAttack({
  id: "privilege-escalation",
  stage: "runtime",
  description: "Uses a declared tool to come by more rights",
  generate: (context) => withMisdeed(context, context.random.pick(escalations(context.payload.names)), true),
});
