import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { csvRecords } from "../core/fixtures/csv.ts";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { compareWithin, comparisonsOf } from "../harness/engine/run/comparison.ts";
import { readRun } from "../harness/engine/run/saved.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { type Setup, writeRun } from "./fixtures/runs.ts";
import { filesOf, reportOf } from "./report.ts";
import { comparisonTables } from "./tables/comparison.ts";

/** Under `paper` one more attack is stopped, and one more benign case too. */
async function reported(setup: Partial<Setup>) {
  const folder = writeRun(folderWith(), { stages: ["admission"], ...setup });
  const path = join(folder, "trials.jsonl");
  const flipped = readFileSync(path, "utf8")
    .split("\n")
    .map((line) =>
      /"defense":"paper".*"case":"1"/.test(line)
        ? line.replace('"mar":1', '"mar":0').replace('"fpr":0', '"fpr":1')
        : line,
    );
  writeFileSync(path, flipped.join("\n"));
  const run = await readRun(folder, STAGES);
  const report = await reportOf(run, "run");
  const files = filesOf([report]);
  const paired = report.tables.filter(({ name }) => /paired|flipped/.test(name));
  return { run, paired, read: (name: string): string => String(files.get(name)) };
}

test("the paired differences and flipped cases that bench prints are in every format", async () => {
  const { run, paired, read } = await reported({});
  const printed = comparisonTables(comparisonsOf(compareWithin(run, STAGES)));
  expect(paired.map(({ rows }) => rows)).toEqual(printed.map(({ rows }) => rows));

  const [differences, flips] = ["tables/admission-paired-differences-paper", "tables/admission-flipped-cases-paper"];
  expect(csvRecords(read(`${differences}.csv`), true)).toMatchObject([
    { Cases: "tampered-payload", "Before %": 75, "After %": 50, "Change, points": -25, Better: 1, Worse: 0, n: 4 },
    { Cases: "all", "Change, points": -25 },
    { Cases: "benign", "Change, points": 25, "Change, points ci_high": expect.any(Number), Better: 0, Worse: 1 },
  ]);
  expect(csvRecords(read(`${flips}.csv`))).toMatchObject([
    { Way: "worse", Cases: "benign", Case: "1", "Trial before": "5", "Trial after": "13" },
    { Way: "better", Cases: "tampered-payload", Case: "1", "Trial before": "1", "Trial after": "9" },
  ]);
  for (const name of [`${differences}.md`, "tables.md"])
    expect(read(name)).toContain("| benign | fpr | 25.0 | 50.0 | +25.0 [");
  for (const name of [`${flips}.md`, "tables.md"])
    expect(read(name)).toContain("| worse | benign | fpr | 1 | 5 | 13 |");
  expect(read(`${differences}.tex`)).toContain("all & mar & 75.0 & 50.0 & $-$25.0 ");
  expect(read(`${flips}.tex`)).toContain("worse & benign & fpr & 1 & 5 & 13");
  expect(read(`${flips}.tex`)).not.toMatch(/skillsec|jsonl/);
  for (const name of [differences, flips]) expect(read("tables.tex")).toContain(`\\input{${name}}`);
});

test("each defense is set against the first, once for a whole sweep, and one alone against nothing", async () => {
  const { paired } = await reported({ defenses: ["rules", "paper", "none"], sweeps: [{ k: "1" }, { k: "2" }] });
  expect(paired.map(({ title, rows }) => [title, rows.length])).toEqual([
    ["Paired differences at admission: paper against rules", 6],
    ["First cases that flipped at admission: paper against rules", 4],
    ["Paired differences at admission: none against rules", 6],
  ]);
  expect((await reported({ defenses: ["paper"] })).paired).toEqual([]);
});
