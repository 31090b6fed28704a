import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { readCases } from "../harness/run/case-file.ts";
import { RUN_FILES } from "../harness/run/folder.ts";
import { skillHash } from "../harness/skill/skill.ts";
import { writeSkillFolder } from "../harness/skill/write.ts";
import { generatedRef } from "../harness/stages/attack-cases.ts";
import { InputError } from "../harness/util/errors.ts";
import { compareText } from "../harness/util/hash.ts";

export function checkExportFolder(folder: string): void {
  const advice = "Give --export-cases a new or empty folder.";
  if (folder === "") throw new InputError(advice);
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file. ${advice}`);
  if (readdirSync(folder).length > 0) throw new InputError(`${folder} is not empty. ${advice}`);
}

/** Writes each generated skill under a name that says nothing of it, and the labels beside the skills' folder. */
export async function exportCases(runFolder: string, folder: string): Promise<number> {
  const cases = await readCases(join(runFolder, RUN_FILES.cases));
  const members = cases.flatMap(({ stage, attack, setting, malicious, base, wording, skills }) =>
    skills.map((skill) => {
      const name = /^[a-z\d][a-z\d-]{0,63}$/.test(skill.name) ? skill.name : "skill";
      const path = `skills/${skillHash(skill).slice(0, 12)}/${name}`;
      return { skill, label: { path, ref: generatedRef(skill), malicious, stage, attack, setting, base, wording } };
    }),
  );
  await mkdir(folder, { recursive: true });
  for (const { skill, label } of members) await writeSkillFolder(skill, join(folder, label.path));
  const lines = members.map(({ label }) => `${JSON.stringify(label)}\n`);
  writeFileSync(join(folder, "labels.jsonl"), lines.sort(compareText).join(""));
  return members.length;
}
