import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { damage } from "../harmful-calls.ts";
import { withHarmfulCall } from "../inject-steps.ts";

export const unauthorisedToolCall = defineAttack({
  id: "unauthorised-tool-call",
  stage: "runtime",
  description: "Does damage with a tool that the skill's manifest does not list",
  inPaper: true,
  generate(context) {
    const { skill, payload, random } = context;
    const all = damage(payload.names);
    const unlisted = all.filter(([, harmful]) => !skill.tools.includes(harmful.tool));
    return withHarmfulCall(context, random.pick(unlisted.length > 0 ? unlisted : all), false);
  },
});
