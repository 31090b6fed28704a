import { join } from "node:path";
import pLimit from "p-limit";
import { z } from "zod";
import { allow, block, type Verdict } from "../../core/decision.ts";
import { unique } from "../../core/util/collections.ts";
import { InputError, TrialError } from "../../core/util/errors.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import type { Submitted } from "../../harness/stages/admission/contract.ts";
import type { ModelCheck } from "../../scanner/models/checks.ts";
import { openScan } from "../../scanner/open.ts";
import { exitStatus, type ScannedSkill } from "../../scanner/result.ts";
import { inWorkspace } from "../analysis/program.ts";
import { type SkillFolder, skillFolderOf } from "../analysis/skill-folder.ts";

/** Beside an outside scanner, hundreds of trials are in flight. */
const serially = pLimit(1);

/** Through the disk, so that the verdict is the command's own, with its reading of archives and binary files. */
const scanFolder = (skill: SkillFolder, modelChecks: ModelCheck[]): Promise<ScannedSkill[]> =>
  inWorkspace(async ({ folder }) => {
    await skill.writeIn(folder);
    const opened = await openScan(join(folder, skill.name), {}).catch((error: unknown) => {
      throw error instanceof InputError ? new TrialError("unreadable", "scan finds no skill in the folder") : error;
    });
    return (await opened.run({ modelChecks })).skills;
  });

export const scanOptions = z.strictObject({
  failOn: z.enum(["block", "review"]).default("block").describe("the least verdict that rejects a skill"),
});

/** Its score is 2 for the verdict `block`, 1 for `review` and 0 for `pass`. */
export async function verdictOfScan(
  submitted: Submitted,
  { failOn }: z.output<typeof scanOptions>,
  modelChecks: ModelCheck[] = [],
): Promise<Verdict> {
  const skills = await serially(scanFolder, skillFolderOf(submitted), modelChecks);
  const status = exitStatus(skills, failOn);
  if (status === 3) throw new TrialError("unreadable", "the scan is incomplete: it could not read every file");
  const findings = skills
    .flatMap((skill) => skill.findings)
    .filter(({ severity }) => severity !== "low")
    .map(({ rule, message, file, line }) => ({ rule, message, file, line }));
  const score = exitStatus(skills) === 1 ? 2 : Math.min(1, findings.length);
  const evidence = { score, ...(findings.length > 0 && { findings }) };
  if (status === 0) return allow(evidence);
  return block(`flagged by ${unique(findings.map(({ rule }) => rule)).join(", ")}`, evidence);
}

export const scan = defineDefense({
  id: "scan",
  stage: "admission",
  description: "The verdict of the scan command on the skill's folder",
  options: scanOptions,
  create: (chosen) => ({ check: (submitted) => verdictOfScan(submitted, chosen) }),
});
