import { allow, block } from "../../core/decision.ts";
import { compareVersions } from "../../core/repository/versions.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

export const versionLineage = defineDefense({
  id: "version-lineage",
  stage: "admission",
  description: "Requires a version above every one in the ledger",
  create: () => ({
    check: ({ skill, records }) =>
      records.releases.every(({ version }) => compareVersions(skill.version, version) > 0)
        ? allow()
        : block("the ledger holds this version or a later one"),
  }),
});
