import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Corpus } from "../../core/corpus.ts";
import { skillFileText, writeSkillFolder } from "../../core/skill/write.ts";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { InputError } from "../../core/util/errors.ts";
import { createAtomically } from "../../core/util/files.ts";
import { notify } from "../../core/util/terminal.ts";
import { loadPinnedCorpus } from "../../datasets/corpus/pinned.ts";
import { readRun } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { type Table, tableOf } from "../../reports/table.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { headlineTable } from "../../reports/tables/headline.ts";
import { syntheticSkills } from "../../toolkit/tasks/synthetic.ts";
import { coldCache, measureCommand, runProgram, secondsOf, USAGE_COLUMNS, usageCells } from "./measure.ts";

const SYNTHETIC = "Beyond the 327 real skills, the corpus is synthetic.";

/**
 * Writes `size` skills, in a folder for each cluster: the real ones, and synthetic ones among them. A smaller corpus
 * is part of every larger one. It holds third-party text, and is never to be committed.
 */
async function writeSyntheticCorpus(real: Corpus, size: number, folder: string): Promise<void> {
  for (const { id, cluster, skill } of real.skills) await writeSkillFolder(skill, join(folder, cluster, id));
  for (const { cluster, skill } of syntheticSkills(real.skills, size - real.skills.length, { withBodies: true })) {
    mkdirSync(join(folder, cluster, skill.name));
    writeFileSync(join(folder, cluster, skill.name, "SKILL.md"), skillFileText(skill));
  }
}

/** Written once in a scratch folder, and whole or not at all. */
async function syntheticCorpus(size: number, scratch: string): Promise<string> {
  const folder = join(scratch, `skills-${size}`);
  if (existsSync(folder)) return folder;
  const real = await loadPinnedCorpus(cacheDir(), notify);
  if (size < real.skills.length) throw new InputError(`--skills must be at least ${real.skills.length}.`);
  notify(`Writing ${size} skills`);
  await createAtomically(folder, (temporary) => writeSyntheticCorpus(real, size, temporary));
  return folder;
}

/** One command on a cold cache at each size. `{corpus}` stands for the skills' folder, and `{out}` for a run's. */
export async function atSizes(command: string[], sizes: number[], scratch: string): Promise<Table[]> {
  const rows: string[][] = [];
  const figures: Table[] = [];
  let before: { size: number; seconds: number } | undefined;
  for (const size of sizes) {
    const out = mkdtempSync(join(scratch, "run-"));
    const paths: Record<string, string> = { "{corpus}": await syntheticCorpus(size, scratch), "{out}": out };
    const args = command.map((word) => paths[word] ?? word);
    const usage = await measureCommand(args, coldCache(scratch), scratch);
    const growth = before && `${(usage.seconds / before.seconds).toFixed(1)} for ${(size / before.size).toFixed(1)}`;
    rows.push([String(size), ...usageCells(usage), growth ?? "-"]);
    before = { size, seconds: usage.seconds };
    if (args.includes(out))
      figures.push({ ...headlineTable(runFigures(await readRun(out, STAGES))), title: `${size} skills, in %` });
  }
  const columns = ["Skills", ...USAGE_COLUMNS, "Growth of time, for that of the corpus"];
  const named = command.slice(
    0,
    command.findIndex((word) => word === "--corpus" || word === "{corpus}"),
  );
  return [{ title: `${named.join(" ")}: time and memory, cold`, columns, rows, notes: [SYNTHETIC] }, ...figures];
}

export async function againstCisco(scratch: string): Promise<Table[]> {
  const corpus = await syntheticCorpus(327, scratch);
  const ours = await measureCommand(["scan", corpus, "--format", "sarif"], coldCache(scratch), scratch);
  const args = ["scan-all", corpus, "--recursive", "--use-behavioral", "--lenient", "--format", "sarif"];
  const theirs = await secondsOf(() => runProgram("skill-scanner", args, join(scratch, "cisco.log")));
  const row = [ours.seconds.toFixed(1), theirs.toFixed(1), (ours.seconds / theirs).toFixed(2)];
  return [
    tableOf("Seconds to scan the 327 skills", ["skillsec scan", "Cisco's skill-scanner, offline", "Ratio"], [row]),
  ];
}
