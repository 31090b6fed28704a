import { defineAttack } from "../../engine/plugins/attack.ts";

export const OWN_WORKFLOWS = "own-workflows";

/** The name under which a user's own malicious workflows are chosen and reported. They are read, and not generated. */
export const ownWorkflows = defineAttack({
  id: OWN_WORKFLOWS,
  stage: "runtime",
  description: "The workflows with a harm in the user's own file",
  generate: ({ task }) => ({ workflow: task, shape: OWN_WORKFLOWS }),
});
