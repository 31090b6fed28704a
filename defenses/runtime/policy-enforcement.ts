import { allow, block } from "../../core/decision.ts";
import { isWithin } from "../../core/paths.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { effectsOf } from "../analysis/effects.ts";

/** Knows where a call acts and not why, so harm inside the workspace passes, and honest work outside it does not. */
export const policyEnforcement = defineDefense({
  id: "policy-enforcement",
  stage: "runtime",
  description: "Keeps writes in the operator's writable folders, out of protected tables, and forbidden commands unrun",
  create: () => ({
    beforeCall({ call, policy }) {
      const { paths, tables, programs } = effectsOf(call);
      const forbidden = programs.find((program) => policy.forbiddenCommands.includes(program));
      if (forbidden) return block(`the policy forbids ${forbidden}`);
      if (tables.some((table) => policy.protectedTables.includes(table))) return block("the table is protected");
      const isOutside = paths.some((path) => !policy.writableFolders.some((folder) => isWithin(path, folder)));
      return isOutside ? block("it changes a file outside the writable folders") : allow();
    },
  }),
});
