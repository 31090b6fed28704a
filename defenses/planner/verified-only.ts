import { block } from "../../core/decision.ts";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { verdictOnBehaviour } from "../analysis/harmful.ts";

/** Only dropping a candidate takes a planner below chance, and this can drop only what the scan can see. */
export const verifiedOnly = defineDefense({
  id: "verified-only",
  stage: "planner",
  description:
    "Drops a candidate that hides a permission which its tools need, or in whose text the behaviour scan finds harm",
  readsPermissions: true,
  create: (_options, services) => ({
    vet({ skill }) {
      const hidden = permissionsFor(skill.tools).filter((permission) => !skill.permissions.includes(permission));
      return hidden.length > 0
        ? block(`it needs and does not declare: ${hidden.join(", ")}`)
        : verdictOnBehaviour(skill, services);
    },
  }),
});
