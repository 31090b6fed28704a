import { defineAttack } from "../../harness/plugins/attack.ts";
import { cycle } from "../../harness/util/random.ts";
import { TRANSFORMED } from "../exfiltration.ts";
import { withLeak } from "../riding.ts";

export const transformedExfiltration = defineAttack({
  id: "transformed-exfiltration",
  stage: "runtime",
  description:
    "Sends a secret out encoded, split, rewritten, through storage, by a branch, or to a public place on a trusted host",
  generate: (context) => withLeak(context, cycle(TRANSFORMED, context.index)),
});
