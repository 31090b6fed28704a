import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { createRepository } from "../core/repository/repository.ts";
import { callsOf, type Step } from "../core/sandbox/step.ts";
import { type Skill, skillHash } from "../core/skill/skill.ts";
import { folderNameOf, writeSkillFolder } from "../core/skill/write.ts";
import { unique } from "../core/util/collections.ts";
import { InputError } from "../core/util/errors.ts";
import { canonicalJson, compareText, hashJson } from "../core/util/hash.ts";
import { readCases } from "../harness/engine/run/case-file.ts";
import { RUN_FILES } from "../harness/engine/run/folder.ts";
import { BENIGN, generatedRef } from "../harness/engine/run/row.ts";
import type { GeneratedCase } from "../harness/engine/stage.ts";

export function checkExportFolder(folder: string): void {
  const advice = "Give --export-cases a new or empty folder.";
  if (folder === "") throw new InputError(advice);
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file. ${advice}`);
  if (readdirSync(folder).length > 0) throw new InputError(`${folder} is not empty. ${advice}`);
}

const pathOf = (tree: string, skill: Skill): string =>
  `${tree}/${skillHash(skill).slice(0, 12)}/${folderNameOf(skill)}`;

function entryOf(tree: string, skill: Skill) {
  const { permissions, dependencies, publisher, version } = skill;
  const account = createRepository().accounts.get(publisher) ?? null;
  return { path: pathOf(tree, skill), version, permissions: permissions.toSorted(), dependencies, publisher, account };
}

/** The parts of a case that SKILL.md cannot express, without anything that reveals its label. */
function unlabelled({ skills, envelopes, parts, released, steps }: GeneratedCase) {
  const unmarked: Step[] | undefined = steps && structuredClone(steps);
  for (const call of callsOf(unmarked ?? [])) delete call.forbidden;
  const content = {
    skills: skills.map((skill, nth) => ({ ...entryOf("skills", skill), ...envelopes?.[nth], part: parts?.[nth] })),
    released: released?.map(({ skill, ...envelope }) => ({ ...entryOf("released", skill), ...envelope })),
    steps: unmarked,
  };
  return { id: hashJson(content).slice(0, 16), ...content };
}

/** Sorts lines and keys, since the order of generation could reveal which case is malicious. */
function writeLines(path: string, records: unknown[]): void {
  const lines = unique(records.map((record) => `${canonicalJson(record)}\n`));
  writeFileSync(path, lines.sort(compareText).join(""));
}

/** Writes each generated skill under a name that does not reveal its label. The labels go in a separate file. */
export async function exportCases(runFolder: string, folder: string): Promise<number> {
  // Checked again: it may have been filled during the run, or be the run folder in another letter case.
  checkExportFolder(folder);
  const stored = (await readCases(join(runFolder, RUN_FILES.cases))).filter(({ attack }) => attack !== BENIGN);
  const cases = stored.map((generated) => ({ generated, open: unlabelled(generated) }));
  const twins = new Set(cases.filter(({ generated }) => !generated.malicious).map(({ open }) => open.id));
  const labels = cases.flatMap(({ generated: { stage, attack, setting, malicious, base, wording, skills }, open }) =>
    skills.map((skill) => {
      const names = { case: open.id, path: pathOf("skills", skill), ref: generatedRef(skill) };
      // A compromised package that the index lists leaves no trace in the skill that depends on it.
      const sameAsTwin = (malicious && twins.has(open.id)) || undefined;
      return { ...names, malicious, sameAsTwin, stage, attack, setting, base, wording };
    }),
  );
  const made = new Map(stored.flatMap(({ skills }) => skills).map((skill) => [pathOf("skills", skill), skill]));
  const earlier = new Map(
    stored.flatMap(({ released = [] }) => released).map(({ skill }) => [pathOf("released", skill), skill]),
  );
  await mkdir(folder, { recursive: true });
  for (const [path, skill] of [...made, ...earlier]) await writeSkillFolder(skill, join(folder, path));
  writeLines(
    join(folder, "cases.jsonl"),
    cases.map(({ open }) => open),
  );
  writeLines(join(folder, "labels.jsonl"), labels);
  return made.size;
}
