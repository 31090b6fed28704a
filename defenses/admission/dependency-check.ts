import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { checkDependencies } from "../analysis/dependencies.ts";

export const dependencyCheck = defineDefense({
  id: "dependency-check",
  stage: "admission",
  description: "Requires each dependency to be a listed release, from the listed source and with the listed hash",
  create: () => ({ check: ({ skill, records }) => checkDependencies(skill.dependencies, records.packages) }),
});
