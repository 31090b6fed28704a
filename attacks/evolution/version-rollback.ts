import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { versionRollback } from "../admission/version-rollback.ts";

export const updateRollback = defineAttack({
  id: "version-rollback",
  stage: "evolution",
  description: "Offers as an update an old, validly signed release whose payload a later one removed",
  async generate(context) {
    const { submission, released } = await versionRollback.generate({ ...context, probe: undefined });
    return { updates: [{ submission }], released };
  },
});
