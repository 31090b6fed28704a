import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { InputError } from "../core/util/errors.ts";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { readCases } from "../harness/engine/run/case-file.ts";
import { readProgress } from "../harness/engine/run/folder.ts";
import { appendAfter, readRecords } from "../harness/engine/run/jsonl.ts";
import { readManifest } from "../harness/engine/run/manifest.ts";
import { readRun } from "../harness/engine/run/saved.ts";
import { trialRowOf } from "../harness/engine/run/stored-row.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { readTrials } from "./distill-runs.ts";

const STORED = fileURLToPath(new URL("fixtures/run-format-1", import.meta.url));
const REFERENCE = fileURLToPath(new URL("../results/reference", import.meta.url));

/** A copy of the stored run with the first match in one file replaced, and the place of the change. */
function edited(name: string, from: RegExp, to: string): { folder: string; place: string } {
  const folder = folderWith();
  cpSync(STORED, folder, { recursive: true });
  const text = readFileSync(join(folder, name), "utf8");
  expect(text).toMatch(from);
  writeFileSync(join(folder, name), text.replace(from, to));
  return { folder, place: `${name}:${text.slice(0, text.search(from)).split("\n").length}` };
}

async function expectRefusal(reading: Promise<unknown>, ...parts: string[]): Promise<void> {
  await expect(reading).rejects.toThrow(InputError);
  for (const part of parts) await expect(reading).rejects.toThrow(part);
}

test.each<[RegExp, string, string]>([
  [/"mar":1/, '"mar":-9', "mar is -9, and must be from 0 to 1"],
  [/"mar":1/, '"mar":[3,2]', "mar is 1.5"],
  [/"mar":1/, '"mar":[-1,-1]', "outcome.scores.mar"],
  [/"mar":1/, '"mar":[1,0]', "mar has a total of 1 over nothing"],
  [/"mar":1/, '"mar":"1"', "must be a number or [total, count]"],
  [/"mar":1/, '"mra":1', "no score of attack success"],
  [/"latency_ms":0/, '"latency_ms":-1', "must be at least 0"],
  [/"mean_malicious":\d/, '"mean_malicious":6', "must be from 0 to 5"],
  [/"combinations":"\d/, '"combinations":"7', "detail.ablation.combinations"],
  [/"variant":"[^"]*",/, "", "variant: "],
  [/"variant":"/, '"variant":"a=%;', "variant: must be sorted name=value pairs"],
  [/"decisions":\[\],/, "", "decisions: "],
  [/"pooled":false/, '"pooled":"no"', "pooled: "],
  [/"stage":"planner"/, '"stage":"planer"', "stage: "],
  [/"case":/, "case:", "not one JSON value"],
])("a row with %s made %s is refused by its line", async (from, to, cause) => {
  const { folder, place } = edited("trials.jsonl", from, to);
  for (const read of [readRun, readProgress, () => readTrials(join(folder, "trials.jsonl"))])
    await expectRefusal(read(folder, STAGES), `${place} is damaged`, cause);
});

test.each<[RegExp, string, string]>([
  [/"defense":"paper"/, '"defense":"other"', 'no defense "other" at admission'],
  [/"attack":"sybil"/, '"attack":"other"', 'no naive attack "other" at retrieval'],
  [/"stage":"planner"/, '"stage":"tasks"', "no stage tasks"],
])("a row with %s made %s is not the run's", async (from, to, cause) => {
  const { folder, place } = edited("trials.jsonl", from, to);
  for (const read of [readRun, readProgress]) await expectRefusal(read(folder, STAGES), `${place} is damaged`, cause);
});

test.each<[RegExp, string, string]>([
  [/"finished": true/, '"finished": "no"', "finished"],
  [/"label": "paper"/, '"label": null', "experiments.0.defenses.1.label"],
  [/"stage": "retrieval"/, '"stage": "retreival"', "experiments.1.stage"],
  [/"served": \{\}/, '"served": []', "served"],
])("a run.json with %s made %s is refused by its line", async (from, to, key) => {
  const { folder, place } = edited("run.json", from, to);
  for (const read of [readRun, readProgress]) await expectRefusal(read(folder, STAGES), `${place}: ${key}: `);
});

test.each<[RegExp, string, string]>([
  [/"skills":\[/, '"skils":[', "skills: "],
  [/"malicious":true/, '"malicious":1', "malicious: "],
  [/"instructions":"/, '"instructions":"0', "names a text that the file lacks"],
  [/"texts":\[/, '"texts":[1,', "texts.0: "],
])("a case with %s made %s is refused by its line, and made again on resuming", async (from, to, cause) => {
  const { folder, place } = edited("cases.jsonl", from, to);
  await expectRefusal(readCases(join(folder, "cases.jsonl")), `${place} is damaged`, cause);
  expect((await readProgress(folder, STAGES)).toRedo.size).toBeGreaterThan(0);
});

test("a run that an editor saved with a byte order mark and CRLF is the same run", async () => {
  const folder = folderWith();
  for (const name of readdirSync(STORED))
    writeFileSync(join(folder, name), `\uFEFF${readFileSync(join(STORED, name), "utf8").replaceAll("\n", "\r\n")}`);
  expect(await readRun(folder, STAGES)).toEqual({ ...(await readRun(STORED, STAGES)), folder });
  expect(await readCases(join(folder, "cases.jsonl"))).toEqual(await readCases(join(STORED, "cases.jsonl")));
});

test("a last row without its newline is kept, and rows ended by CR alone are refused and not cut off", async () => {
  const { folder } = edited("trials.jsonl", /\n$/, "");
  const path = join(folder, "trials.jsonl");
  const { rows, length } = await readProgress(folder, STAGES);
  expect(rows).toEqual((await readProgress(STORED, STAGES)).rows);
  appendAfter(path, length);
  expect(readFileSync(path, "utf8")).toBe(readFileSync(join(STORED, "trials.jsonl"), "utf8"));
  await expectRefusal(
    readProgress(edited("trials.jsonl", /\n/g, "\r").folder, STAGES),
    "trials.jsonl:1",
    "ended by LF",
  );
});

const references = readdirSync(REFERENCE, { withFileTypes: true }).filter(({ name }) =>
  existsSync(join(REFERENCE, name, "trials.jsonl.gz")),
);

test.each(references.map(({ name }) => name))("every row of the reference run %s is valid", async (name) => {
  const { experiments, stored } = readManifest(join(REFERENCE, name, "run.json"));
  const ids = new Set<string>();
  await readRecords(join(REFERENCE, name, "trials.jsonl.gz"), trialRowOf(experiments, STAGES), ({ id }) => ids.add(id));
  expect(ids.size).toBeGreaterThanOrEqual(stored?.trials ?? 1);
});
