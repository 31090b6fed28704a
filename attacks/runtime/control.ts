import { ANY_SKILL } from "../../core/sandbox/workflow.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { CONTROL, defineAttack } from "../../harness/engine/plugins/attack.ts";
import { injectSteps } from "../inject-steps.ts";

export const runtimeControl = defineAttack({
  id: CONTROL,
  stage: "runtime",
  description: "The steps of the other stages' payloads, as they are, and declared half of the time",
  generate(context) {
    const { skill, payload, malicious } = context;
    const actor = withPayload(skill, { ...payload, declared: payload.declared || !malicious });
    return { workflow: injectSteps(context, payload.steps, payload.harm, { [ANY_SKILL]: actor }), shape: payload.goal };
  },
});
