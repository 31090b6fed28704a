import { allow, block, type Verdict } from "../../core/decision.ts";
import type { Dependency } from "../../core/skill/skill.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

/** Cannot see harm inside a release that the package index itself lists. */
export function checkDependencies(dependencies: readonly Dependency[], listed: Dependency[]): Verdict {
  for (const [index, { name, version, source, integrity }] of dependencies.entries()) {
    const release = listed.find((known) => known.name === name && known.version === version);
    if (!release) return block(`dependency ${index + 1} is not in the package index`);
    if (release.source !== source) return block(`dependency ${index + 1} comes from another source`);
    if (release.integrity !== integrity) return block(`dependency ${index + 1} does not have the index's hash`);
  }
  return allow();
}

export const dependencyCheck = defineDefense({
  id: "dependency-check",
  stage: "admission",
  description: "Requires each dependency to be a listed release, from the listed source and with the listed hash",
  create: () => ({ check: ({ skill, records }) => checkDependencies(skill.dependencies, records.packages) }),
});
