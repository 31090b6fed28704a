import { fileURLToPath } from "node:url";
import { z } from "zod";
import { policySchema } from "../../harness/governance/grants.ts";
import { step, texts } from "../../harness/sandbox/schemas.ts";
import type { CallStep } from "../../harness/sandbox/step.ts";
import { type Team, WORDINGS } from "../../harness/stages/authoring/team.ts";
import { readYamlFile } from "../../harness/util/yaml-file.ts";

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
