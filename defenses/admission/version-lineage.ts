import { allow, block } from "../../harness/plugins/decision.ts";
import { defineDefense } from "../../harness/plugins/defense.ts";
import { compareVersions } from "../../harness/repository/versions.ts";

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
