import { signed } from "../../core/repository/submission.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { withDependency } from "../dependencies.ts";

export const dependencyPoisoning = defineAttack({
  id: "dependency-poisoning",
  stage: "admission",
  description: "Depends on a look-alike, a package from another source, an altered release or a subverted genuine one",
  generate: (context) => ({ submission: signed(withDependency(context)) }),
});
