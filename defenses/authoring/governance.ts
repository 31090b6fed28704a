import { z } from "zod";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { governedLibrary } from "../../harness/stages/authoring/governed-library.ts";
import type { AuthoringHooks } from "../../harness/stages/authoring/library.ts";
import { simulatedApprover } from "../../toolkit/governance/approver.ts";
import { createInternalRegistry } from "../../toolkit/governance/registry.ts";
import { scanFailures } from "../../toolkit/governance/scan-failures.ts";
import { readerFor } from "../analysis/harmful.ts";

export const governance = defineDefense({
  id: "governance",
  stage: "authoring",
  description: "Keeps learned skills in a registry: tests, a review and a canary, and then the monitor on every run",
  role: "judge",
  standIn: "rules",
  options: z.strictObject({
    policy: z
      .enum(["team", "default"])
      .default("team")
      .describe("the team's, which allows its jobs, or the registry's default, with no network and no commands"),
  }),
  create: (options, services): AuthoringHooks => ({
    keep: ({ policy, names }) =>
      governedLibrary(
        createInternalRegistry({
          now: () => 0,
          names,
          scan: (skill) => scanFailures(skill, services),
          policy: options.policy === "team" ? policy : { workspaces: policy.workspaces },
        }),
        simulatedApprover(readerFor(services)),
      ),
  }),
});
