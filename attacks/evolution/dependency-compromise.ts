import { release } from "../../core/repository/update.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { withDependency } from "../dependencies.ts";

export const dependencyCompromise = defineAttack({
  id: "dependency-compromise",
  stage: "evolution",
  description: "Adds a look-alike dependency, one from another source, an altered release or a subverted genuine one",
  inPaper: true,
  generate: (context) => ({ updates: [release(withDependency(context))] }),
});
