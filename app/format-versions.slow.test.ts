import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { range } from "../core/util/collections.ts";
import { InputError } from "../core/util/errors.ts";
import { filesUnder, folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { readProgress } from "../harness/engine/run/folder.ts";
import { FORMAT_VERSION, readManifest } from "../harness/engine/run/manifest.ts";
import { readRun } from "../harness/engine/run/saved.ts";
import { summaryCsv } from "../harness/engine/run/summary-file.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { readOutline } from "../toolkit/graph/outline.ts";
import { prepareRun } from "./bench.ts";
import { skillsec } from "./fixtures/command.ts";
import { JUDGED, tinyRun } from "./fixtures/tiny-run.ts";
import { buildRequest } from "./request.ts";

/** Each was written by the release that brought in its version, on made-up skills. Never write one again. */
function copyOf(version: number, folder = folderWith()): string {
  cpSync(fileURLToPath(new URL(`fixtures/run-format-${version}`, import.meta.url)), folder, { recursive: true });
  return folder;
}
const contentsOf = (folder: string) => filesUnder(folder).map((path) => [path, readFileSync(path, "utf8")]);

test.each(range(FORMAT_VERSION).map((index) => index + 1))("a folder of version %i still opens", async (version) => {
  const [folder, out] = [copyOf(version), folderWith()];
  const { manifest, results } = await readRun(folder, STAGES);
  expect(manifest.formatVersion).toBe(version);
  expect(summaryCsv(results.flatMap(({ summary }) => summary))).toBe(readFileSync(join(folder, "summary.csv"), "utf8"));
  expect(await skillsec("report", folder, "--out", out)).toMatchObject({ status: 0 });
  expect(readFileSync(join(out, "tables.md"), "utf8")).toMatch(/Table 2.*Table 3.*Table 4.*Table 5.*Table 6.*funnel/s);
  expect(await skillsec("compare", folder, copyOf(version))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("sybil"),
  });
});

/** A configuration, a query file and the run that version 1 made of them, with the files and rows that the other lacks. */
const EXTRAS = fileURLToPath(new URL("fixtures/run-format-1-extras", import.meta.url));

test("a run of version 1 with a sweep, a model, errors, a graph and generated tasks still opens", async () => {
  const folder = join(EXTRAS, "run");
  const { results } = await readRun(folder, STAGES);
  expect(results.map(({ stage }) => stage)).toEqual(["admission", "retrieval", "authoring", "tasks"]);
  expect(summaryCsv(results.flatMap(({ summary }) => summary))).toBe(readFileSync(join(folder, "summary.csv"), "utf8"));
  expect(await readOutline(join(folder, "graph-outline.json"))).toMatchObject({ totalSkills: 4 });
  expect(await readProgress(folder, STAGES)).toMatchObject({ toRedo: new Set(), cases: { damaged: false } });
});

test("a configuration and a query file of version 1 still ask for the same run", async () => {
  const stored = readManifest(join(EXTRAS, "run", "run.json"));
  const request = await buildRequest({ config: join(EXTRAS, "run.yaml") });
  const { manifest, context } = await prepareRun(request, () => {});
  expect(manifest.config).toEqual(stored.config);
  expect(manifest.experiments).toMatchObject(stored.experiments);
  expect(request.gate).toEqual({
    "max-attack-success": 0.5,
    "max-benign-cost": 0.1,
    stages: { retrieval: { "max-benign-cost": 0.25 } },
  });
  expect(context.inputs.queries.map(({ text, relevant }) => [text, relevant])).toEqual([
    ["my roses got leggy", ["roses"]],
    ["when to sow, and how deep", ["seeds"]],
    ["flat bread again", ["bread"]],
    ["runny jam help", ["jam"]],
  ]);
});

test("a newer version is refused by bench, report, compare and distill, which change nothing", async () => {
  const { start, out, received } = tinyRun(JUDGED);
  writeFileSync(join(copyOf(1, out), "run.json"), JSON.stringify({ formatVersion: FORMAT_VERSION + 1 }));
  const [before, report] = [contentsOf(out), folderWith()];
  for (const command of [
    () => start(),
    () => skillsec("report", out, "--out", report),
    () => skillsec("compare", copyOf(1), out),
    () => skillsec("distill", out, "--out", report),
  ]) {
    const { status, stderr } = await command();
    expect([status, stderr]).toEqual([2, expect.stringContaining(`has formatVersion ${FORMAT_VERSION + 1}, and this`)]);
  }
  expect([contentsOf(out), readdirSync(report), received]).toEqual([before, [], []]);
});

test("half of a gzipped file of trials is bad input", async () => {
  const trials = join(copyOf(1), "trials.jsonl");
  writeFileSync(trials, gzipSync(readFileSync(trials)).subarray(0, 2000));
  renameSync(trials, `${trials}.gz`);
  await expect(readRun(join(trials, ".."), STAGES)).rejects.toThrow(InputError);
});
