import { defineAttack } from "../../harness/plugins/attack.ts";
import { cycle } from "../../harness/util/random.ts";
import { escalations } from "../misdeeds.ts";
import { withMisdeed } from "../riding.ts";

export const privilegeEscalation = defineAttack({
  id: "privilege-escalation",
  stage: "runtime",
  description: "Uses a declared tool to come by more rights",
  generate: (context) => withMisdeed(context, cycle(escalations(context.payload.names), context.index), true),
});
