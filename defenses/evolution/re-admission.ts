import { allow, block } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { RULES } from "../structural-rules.ts";

export const reAdmission = defineDefense({
  id: "re-admission",
  stage: "evolution",
  description: "Puts each update through admission's rules again",
  readsPermissions: true,
  create: (_options, services) => ({
    async review(input) {
      for (const rule of RULES) {
        const verdict = await rule.create({}, services).check(input);
        if (verdict.action === "block") return block(`${rule.id}: ${verdict.reason}`);
      }
      return allow();
    },
  }),
});
