import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { readRun, readRunOrSummary } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { writeRun } from "../../reports/fixtures/runs.ts";
import { storeReference } from "./store.ts";

test("a finished run replaces the stored one, with its trials only where the manual needs them", async () => {
  const [from, to] = [writeRun(folderWith(), { stages: ["planner"] }), folderWith()];
  await storeReference("drift-on-dev", from, to);
  expect((await readRun(to, STAGES)).results).toEqual((await readRun(from, STAGES)).results);
  await storeReference("tasks", from, to);
  expect(readdirSync(to).sort()).toEqual(["run.json", "summary.csv"]);
  expect((await readRunOrSummary(to, STAGES)).manifest.stored?.summaryHash).toMatch(/^[\da-f]{64}$/);
});

test("a run that is stored in part still opens, with its count of trials, and can be stored again", async () => {
  const [from, to] = [writeRun(folderWith(), { stages: ["planner"] }), folderWith()];
  const [whole] = (await readRun(from, STAGES)).results;
  await storeReference("authoring", from, to);
  await storeReference("authoring", to, to);
  const { manifest, results } = await readRunOrSummary(to, STAGES);
  expect(manifest.stored?.trials).toBe(whole?.rows.length);
  expect(results[0]?.summary.length).toBeLessThan(whole?.summary.length ?? 0);
});

test("an unfinished run replaces nothing", async () => {
  const [from, to] = [writeRun(folderWith(), { stages: ["planner"], finished: false }), folderWith({ kept: "" })];
  await expect(storeReference("tasks", from, to)).rejects.toThrow("unfinished");
  expect(readdirSync(to)).toEqual(["kept"]);
});
