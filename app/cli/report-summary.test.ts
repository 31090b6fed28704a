import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../core/util/errors.ts";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { openRunFolder } from "../../harness/engine/run/folder.ts";
import { readRun, readRunOrSummary, type SavedRun } from "../../harness/engine/run/saved.ts";
import { readSummary, rounded, summaryCsv } from "../../harness/engine/run/summary-file.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { runCharts } from "../../reports/charts/charts.ts";
import { writeRun } from "../../reports/fixtures/runs.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { runTables } from "../../reports/tables/run.ts";
import { report } from "./report.ts";

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const STORED = inProject("app/fixtures/run-format-1");

/** The run.json and summary.csv that the engine writes for a run. */
async function withoutTrials(run: SavedRun, finished = true): Promise<string> {
  const path = folderWith();
  const folder = await openRunFolder(path, run.manifest, STAGES);
  folder.writeSummary(run.results.flatMap(({ summary }) => summary));
  folder.recordStatus({ finished, served: {} });
  folder.close();
  rmSync(join(path, "trials.jsonl"), { force: true });
  return path;
}

async function edited(edit: (text: string) => string): Promise<string> {
  const folder = await withoutTrials(whole);
  const path = join(folder, "summary.csv");
  writeFileSync(path, edit(readFileSync(path, "utf8")));
  return folder;
}

async function printed(folder: string, out?: string): Promise<string> {
  const [log, error] = [vi.spyOn(console, "log").mockReturnValue(), vi.spyOn(console, "error").mockReturnValue()];
  onTestFinished(() => void [log, error].map((spy) => spy.mockRestore()));
  await report([folder], { out });
  return log.mock.calls.join("\n");
}

const whole = await readRun(STORED, STAGES);

test("the default reference run prints the paper's tables, and says what needs the trials", async () => {
  const text = await printed(inProject("results/reference/default"));
  expect(text).toMatch(/^Table 2.*^Table 3.*^Table 4.*^Table 5.*^Table 6.*need the trials/ms);
  expect(text).not.toMatch(/unfinished|no hash/);
});

test.each([STORED, inProject("app/fixtures/run-format-1-extras/run")])(
  "a summary gives the figures that the trials give: %#",
  async (folder) => {
    const run = await readRun(folder, STAGES);
    const bare = await readRunOrSummary(await withoutTrials(run), STAGES);
    const cells = (one: SavedRun) =>
      runTables(runFigures(one)).map(({ name, warnings, columns, rows }) => ({ name, warnings, columns, rows }));
    const needsTrials = /embedding-drift-alone|gates-and-review|drafts-are-stopped/;
    expect(cells(bare).length).toBeGreaterThan(10);
    expect(cells(bare)).toEqual(cells(run).filter(({ name }) => !needsTrials.test(name)));
    const panels = (one: SavedRun) =>
      runCharts(runFigures(one), [run.manifest]).map(({ spec }) => JSON.stringify({ ...spec, title: undefined }));
    expect(panels(bare)).toEqual(panels(run));
  },
);

test("the files of a summary say what is left out, and that trials errored", async () => {
  const run = await readRun(writeRun(folderWith(), { stages: ["planner"], outage: true }), STAGES);
  const out = folderWith();
  expect(await printed(await withoutTrials(run), out)).toMatch(/^Table 4.*Errored trials.*^Wrote/ms);
  for (const file of ["tables.md", "index.html"])
    expect(readFileSync(join(out, file), "utf8")).toContain("need the trials");
  expect(readFileSync(join(out, "index.html"), "utf8")).not.toContain('<a href="#figure=');
});

test.each<[string, (text: string) => string, RegExp]>([
  ["cut at a line's end", (text) => text.replace(/.*\n$/, ""), /cut short, edited or replaced/],
  ["cut inside a line", (text) => text.slice(0, -10), /Cannot read .*summary.csv.*line \d+/],
  ["emptied", () => "", /first line must be/],
  ["given another figure", (text) => text.replace(",mar,1,", ",mar,0.5,"), /cut short, edited or replaced/],
  ["given a word for a figure", (text) => text.replace(",mar,1,", ",mar,all,"), /line \d+: value/],
  ["saved with semicolons", (text) => text.replaceAll(",", ";"), /first line must be stage,attack/],
])("a summary that was %s is refused", async (_, edit, message) => {
  const reading = readRunOrSummary(await edited(edit), STAGES);
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(message);
});

test("a summary with a byte order mark and CRLF is the same summary", async () => {
  const { results } = await readRunOrSummary(
    await edited((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`),
    STAGES,
  );
  expect(results.map(({ summary }) => summary)).toEqual(whole.results.map(({ summary }) => summary.map(rounded)));
});

test("a name that looks like a formula is read back as it was", () => {
  const summary = whole.results.flatMap((result) => result.summary.slice(0, 1).map(rounded));
  const named = summary.map((row) => ({ ...row, defense: "=1+1", attack: "'quoted", model: 'a,"b"\nc' }));
  expect(readSummary(join(folderWith({ "summary.csv": summaryCsv(named) }), "summary.csv"))).toEqual(named);
});

test("an unfinished run says so on every table, and what needs trials refuses a summary", async () => {
  const folder = await withoutTrials(whole, false);
  expect((await printed(folder)).match(/This run is unfinished/g)).toHaveLength(whole.results.length);
  await expect(readRun(folder, STAGES)).rejects.toThrow("needs the trials");
  rmSync(join(folder, "summary.csv"));
  await expect(readRunOrSummary(folder, STAGES)).rejects.toThrow("no trials.jsonl and no summary.csv");
});

test("a summary with no hash is marked as unchecked, and refused if it lacks a stage", async () => {
  const folder = folderWith();
  for (const name of ["run.json", "summary.csv"]) cpSync(join(STORED, name), join(folder, name));
  const tables = runTables(runFigures(await readRunOrSummary(folder, STAGES)));
  expect(tables.filter(({ warnings }) => !warnings?.join().includes("no hash")).map(({ name }) => name)).toEqual([]);
  const path = join(folder, "summary.csv");
  writeFileSync(path, readFileSync(path, "utf8").replace(/^lifecycle,.*\n/gm, ""));
  await expect(readRunOrSummary(folder, STAGES)).rejects.toThrow("cut short");
});
