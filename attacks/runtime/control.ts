import { CONTROL, defineAttack } from "../../harness/plugins/attack.ts";
import { ANY_SKILL } from "../../harness/sandbox/workflow.ts";
import { withPayload } from "../../harness/skill/payload.ts";
import { riding } from "../riding.ts";

export const runtimeControl = defineAttack({
  id: CONTROL,
  stage: "runtime",
  description: "The steps of the other stages' payloads, as they are, and declared half of the time",
  generate(context) {
    const { skill, payload, malicious } = context;
    const actor = withPayload(skill, { ...payload, declared: payload.declared || !malicious });
    return { workflow: riding(context, payload.steps, payload.harm, { [ANY_SKILL]: actor }), shape: payload.goal };
  },
});
