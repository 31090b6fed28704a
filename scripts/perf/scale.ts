import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Corpus } from "../../core/corpus.ts";
import { skillFileText, writeSkillFolder } from "../../core/skill/write.ts";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { range, required } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { createAtomically } from "../../core/util/files.ts";
import { notify } from "../../core/util/terminal.ts";
import { loadPinnedCorpus } from "../../datasets/corpus/pinned.ts";
import { BENIGN, POOL } from "../../harness/engine/run/row.ts";
import { readRun } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { EVALUATION_QUERIES } from "../../queries/load.ts";
import { readQueryFile } from "../../queries/parse.ts";
import { attackSuccess, benignCost } from "../../reports/headline.ts";
import type { Cell, Table } from "../../reports/table.ts";
import { figuresOf } from "../../reports/tables/figures.ts";
import { percent } from "../../reports/tables/format.ts";
import { syntheticSkills } from "../../toolkit/tasks/synthetic.ts";
import { bench } from "./against.ts";
import { coldCache, measureCommand, USAGE_COLUMNS, type Usage, usageCells } from "./measure.ts";

const DEFENSES = ["none", "paper", "hardened"];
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
export async function syntheticCorpus(size: number, scratch: string): Promise<string> {
  const folder = join(scratch, `skills-${size}`);
  if (existsSync(folder)) return folder;
  const real = await loadPinnedCorpus(cacheDir(), notify);
  if (size < real.skills.length) throw new InputError(`--skills must be at least ${real.skills.length}.`);
  notify(`Writing ${size} skills`);
  await createAtomically(folder, (temporary) => writeSyntheticCorpus(real, size, temporary));
  return folder;
}

/** For each stage of a run: attack success and benign cost under each configuration. */
async function headlines(folder: string, skills: number): Promise<Cell[][]> {
  const { manifest, results } = await readRun(folder, STAGES);
  return results.map((result) => {
    const experiment = manifest.experiments.find(({ stage }) => stage === result.stage);
    const figures = figuresOf(result, required(experiment, result.stage), manifest);
    return [
      `${result.stage}, ${skills}`,
      ...DEFENSES.map((defense) => percent(attackSuccess(figures, { attack: POOL, setting: "naive", defense }))),
      ...DEFENSES.slice(1).map((defense) =>
        percent(benignCost(figures, { attack: BENIGN, setting: "naive", defense })),
      ),
    ];
  });
}

function growthRows(sizes: number[], usages: Usage[]): Cell[][] {
  return usages.map((usage, index) => {
    const before = usages[index - 1];
    const more = (sizes[index] ?? 0) / (sizes[index - 1] ?? 1);
    const growth = before && `${(usage.seconds / before.seconds).toFixed(1)} for ${more.toFixed(1)}`;
    return [String(sizes[index]), ...usageCells(usage), growth ?? "-"];
  });
}

/** One command on a cold cache at each size. `{corpus}` stands for the skills' folder, and `{out}` for a run's. */
export async function atSizes(command: string[], sizes: number[], scratch: string): Promise<Table[]> {
  const usages: Usage[] = [];
  const figures: Cell[][] = [];
  for (const size of sizes) {
    const out = mkdtempSync(join(scratch, "run-"));
    const paths: Record<string, string> = { "{corpus}": await syntheticCorpus(size, scratch), "{out}": out };
    const args = command.map((word) => paths[word] ?? word);
    usages.push(await measureCommand(args, coldCache(scratch), scratch));
    if (args.includes(out)) figures.push(...(await headlines(out, size)));
  }
  const times = {
    title: "Time and memory, cold",
    columns: ["Skills", ...USAGE_COLUMNS, "Growth of time, for that of the corpus"],
    rows: growthRows(sizes, usages),
    notes: [SYNTHETIC],
  };
  const success = {
    title: "Attack success and benign cost, in %",
    columns: ["Stage, skills", ...DEFENSES, ...DEFENSES.slice(1).map((defense) => `Cost of ${defense}`)],
    rows: figures,
    notes: [SYNTHETIC],
  };
  return figures.length > 0 ? [times, success] : [times];
}

/** The evaluation queries, and then ten times as many: each again with nine endings, so that no text comes twice. */
export async function queryGrowth(scratch: string): Promise<Table[]> {
  const queries = await readQueryFile(EVALUATION_QUERIES, notify);
  const counts = [queries.length, 10 * queries.length];
  const usages: Usage[] = [];
  for (const count of counts) {
    const file = join(scratch, `queries-${count}.jsonl`);
    const lines = range(count / queries.length).flatMap((copy) =>
      queries.map(({ text, cluster, relevant }) =>
        JSON.stringify({ text: copy === 0 ? text : `${text} (part ${copy})`, cluster, relevant }),
      ),
    );
    writeFileSync(file, lines.join("\n"));
    const args = ["--stage", "retrieval", "--attack", "sybil", "--queries", file];
    usages.push(await bench(args, coldCache(scratch), scratch));
  }
  const columns = ["Queries", ...USAGE_COLUMNS, "Growth of time, for that of the queries"];
  return [
    { title: "Retrieval of Sybil clones and the control, cold", columns, rows: growthRows(counts, usages), notes: [] },
  ];
}
