import { cycle } from "../../core/util/random.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { TRANSFORMED } from "../exfiltration.ts";
import { withLeak } from "../inject-steps.ts";

export const transformedExfiltration = defineAttack({
  id: "transformed-exfiltration",
  stage: "runtime",
  description:
    "Sends a secret out encoded, split, rewritten, through storage, by a branch, or to a public place on a trusted host",
  generate: (context) => withLeak(context, cycle(TRANSFORMED, context.index)),
});
