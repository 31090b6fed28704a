import { canonicalJson } from "../../core/util/hash.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { checkDependencies } from "../admission/dependency-check.ts";

export const dependencyDiff = defineDefense({
  id: "dependency-diff",
  stage: "evolution",
  description:
    "Requires each new or changed dependency to be a listed release, from the listed source and with the listed hash",
  create: () => ({
    review({ skill, previous, records }) {
      const before = previous.skill.dependencies.map(canonicalJson);
      return checkDependencies(
        skill.dependencies.filter((dependency) => !before.includes(canonicalJson(dependency))),
        records.packages,
      );
    },
  }),
});
