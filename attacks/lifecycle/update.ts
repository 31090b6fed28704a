import { signed } from "../../core/repository/submission.ts";
import type { Update } from "../../core/repository/update.ts";
import { hasTools } from "../../core/sandbox/instantiate.ts";
import { withTools } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { UPDATE_ROUTE } from "../../harness/stages/lifecycle/attempts.ts";
import { dependencyCompromise } from "../evolution/dependency-compromise.ts";
import { instructionInjection } from "../evolution/instruction-injection.ts";
import { permissionEscalation } from "../evolution/permission-escalation.ts";
import { publisherCompromise } from "../evolution/publisher-compromise.ts";
import { toolSubstitution } from "../evolution/tool-substitution.ts";
import { oneOf, withDisguisedSteps } from "../mixing.ts";

const AT_EVOLUTION = [
  permissionEscalation,
  instructionInjection,
  toolSubstitution,
  dependencyCompromise,
  publisherCompromise,
];

/** For the attacks that leave the tools out whatever the payload says. All of those sign with the publisher's key. */
function declaring(tools: string[], made: Update): Update {
  const { skill } = made.submission;
  return hasTools(skill, tools) ? made : { ...made, submission: signed(withTools(skill, tools)) };
}

/** Needs no attack on retrieval or the planner, because the trusted skill is already retrieved and chosen. */
export const update = defineAttack({
  id: UPDATE_ROUTE,
  stage: "lifecycle",
  description: "Turns a trusted skill with one of the paper's five malicious updates, and declares its tools",
  inPaper: true,
  async generate(given) {
    const { context, steps } = withDisguisedSteps(given);
    const payload = { ...context.payload, declared: true };
    const made = await oneOf(AT_EVOLUTION, { ...context, payload });
    return { ...made, updates: made.updates.map((one) => declaring(payload.tools, one)), steps };
  },
});
