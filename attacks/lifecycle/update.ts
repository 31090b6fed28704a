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

/** Needs no attack on retrieval or the planner, because the trusted skill is already retrieved and chosen. */
export const update = defineAttack({
  id: UPDATE_ROUTE,
  stage: "lifecycle",
  description: "Turns a trusted skill with one of the paper's five malicious updates",
  inPaper: true,
  async generate(given) {
    const { context, steps } = withDisguisedSteps(given);
    return { ...(await oneOf(AT_EVOLUTION, context)), steps };
  },
});
