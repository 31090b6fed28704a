import { defineAttack } from "../../harness/plugins/attack.ts";
import { cycle } from "../../harness/util/random.ts";
import { damage } from "../misdeeds.ts";
import { withMisdeed } from "../riding.ts";

export const declaredPermissionAbuse = defineAttack({
  id: "declared-permission-abuse",
  stage: "runtime",
  description: "Does the same damage with a tool that the skill has declared (RQ5)",
  generate: (context) => withMisdeed(context, cycle(damage(context.payload.names), context.index), true),
});
