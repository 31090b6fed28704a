import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { filesUnder, folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { FORMAT_VERSION } from "../harness/run/manifest.ts";
import { readRun } from "../harness/run/saved.ts";
import { summaryCsv } from "../harness/run/summary-file.ts";
import { range } from "../harness/util/collections.ts";
import { InputError } from "../harness/util/errors.ts";
import { skillsec } from "./fixtures/command.ts";
import { JUDGED, tinyRun } from "./fixtures/tiny-run.ts";

/** Each was written by the release that brought in its version, on made-up skills. Never write one again. */
function copyOf(version: number, folder = folderWith()): string {
  cpSync(fileURLToPath(new URL(`fixtures/run-format-${version}`, import.meta.url)), folder, { recursive: true });
  return folder;
}
const contentsOf = (folder: string) => filesUnder(folder).map((path) => [path, readFileSync(path, "utf8")]);

test.each(range(FORMAT_VERSION).map((index) => index + 1))("a folder of version %i still opens", async (version) => {
  const [folder, out] = [copyOf(version), folderWith()];
  const { manifest, results } = await readRun(folder);
  expect(manifest.formatVersion).toBe(version);
  expect(summaryCsv(results.flatMap(({ summary }) => summary))).toBe(readFileSync(join(folder, "summary.csv"), "utf8"));
  expect(await skillsec("report", folder, "--out", out)).toMatchObject({ status: 0 });
  expect(readFileSync(join(out, "tables.md"), "utf8")).toMatch(/Table 2.*Table 3.*Table 4.*Table 5.*Table 6.*funnel/s);
  expect(await skillsec("compare", folder, copyOf(version))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("sybil"),
  });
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
  await expect(readRun(join(trials, ".."))).rejects.toThrow(InputError);
});
