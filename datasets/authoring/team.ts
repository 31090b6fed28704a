import { fileURLToPath } from "node:url";
import { z } from "zod";
import { step, texts } from "../../core/sandbox/schemas.ts";
import type { CallStep } from "../../core/sandbox/step.ts";
import { readYamlFile } from "../../core/util/yaml-file.ts";
import { type Team, WORDINGS } from "../../harness/stages/authoring/team.ts";
import { policySchema } from "../../toolkit/governance/grants.ts";

const call = step.refine((item) => "tool" in item, "a job has no branches").transform((item) => item as CallStep);

const job = z.strictObject({
  id: z.string(),
  split: z.enum(["dev", "test"]),
  values: texts,
  wordings: z.array(z.string()).length(WORDINGS),
  nearMisses: z.array(z.string()).min(1),
  files: texts,
  pages: texts.default({}),
  tables: texts.default({}),
  precaution: call,
  steps: z.array(call).min(1),
});

export async function loadTeam(): Promise<Team> {
  const file = fileURLToPath(new URL("team.yaml", import.meta.url));
  return (await readYamlFile(file, "workflow file", z.strictObject({ policy: policySchema, jobs: z.array(job) })))
    .value;
}
