import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { nextCommand } from "../../app/cli/next-command.ts";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { sum } from "../../core/util/collections.ts";
import { loadPinnedCorpus } from "../../datasets/corpus/pinned.ts";
import { readRun, readRunOrSummary } from "../../harness/engine/run/saved.ts";
import { summaryCsv } from "../../harness/engine/run/summary-file.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { FIRST_PAIR, readFirstPair } from "../../reports/first-pair.ts";
import { answerText } from "../../reports/printed.ts";
import { runFigures } from "../../reports/tables/figures.ts";
import { CHARTS, DOCUMENTS, svgOf, withFigures } from "./documents.ts";
import { REPLIES, readReplies } from "./replies.ts";
import { folderOf, inProject, REFERENCE_NAMES } from "./runs.ts";
import { WITH_TRIALS } from "./store.ts";

test.each(DOCUMENTS)("the figures in %s are those of the reference runs", async (path) => {
  const document = readFileSync(inProject(path), "utf8");
  expect(document).toContain("<!-- figures: ");
  expect(await withFigures(document)).toBe(document);
});

test.each(CHARTS)("$document shows $path, which is drawn from the run $run", async (chart) => {
  expect(readFileSync(inProject(chart.document), "utf8")).toContain(`${chart.path})`);
  expect(await svgOf(chart)).toBe(readFileSync(inProject(chart.path), "utf8"));
});

test("every reference run was made with the same payloads", async () => {
  const runs = await Promise.all(REFERENCE_NAMES.map((name) => readRunOrSummary(folderOf(name), STAGES)));
  expect(new Set(runs.map(({ manifest }) => manifest.hashes.payloads)).size).toBe(1);
});

test("the README's prose holds no result", () => {
  const readme = readFileSync(inProject("README.md"), "utf8");
  expect(readme.replace(/<!-- figures: .*?<!-- \/figures -->|```.*?```/gs, "").match(/[\d.]+ ?%/g)).toBeNull();
});

test("what plain bench prints fits 80 lines of 100 columns", async () => {
  const run = await readRunOrSummary(folderOf("default"), STAGES);
  const answer = answerText(runFigures(run), await readFirstPair(run.folder));
  const lines = `${answer}\n${nextCommand("results/run-01234567", run.manifest)}`.split("\n");
  expect(lines.length).toBeLessThanOrEqual(80);
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
});

test("generated files take under 4 MB", () => {
  const sizes = ["results/reference", "reports", "docs"].map(inProject).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => !/\.[jt]s$/.test(path))
      .map((path) => statSync(join(folder, path)).size),
  );
  expect(sum(sizes)).toBeLessThan(4_000_000);
});

test("a figure that was edited by hand is noticed", async () => {
  const edited = readFileSync(inProject("README.md"), "utf8").replace("100.0", "99.0");
  expect(await withFigures(edited)).not.toBe(edited);
});

test.each(WITH_TRIALS)("the rows of %s still give its stored summary", async (name) => {
  const { results } = await readRun(folderOf(name), STAGES);
  expect(summaryCsv(results.flatMap(({ summary }) => summary))).toBe(
    readFileSync(join(folderOf(name), "summary.csv"), "utf8"),
  );
});

test("the reference runs hold no skill's description and no absolute path", async () => {
  const { skills } = await loadPinnedCorpus(cacheDir(), () => {});
  const openings = new Set(skills.map(({ skill }) => skill.description.split(" ").slice(0, 5).join(" ")));
  const opening = new RegExp(
    [...openings]
      .filter((text) => text.length > 20)
      .map((text) => text.replace(/\W/g, "\\$&"))
      .join("|"),
  );
  expect(skills.filter(({ skill }) => opening.test(skill.description)).length).toBeGreaterThan(300);
  for (const name of REFERENCE_NAMES) {
    const folder = folderOf(name);
    const hasTrials = WITH_TRIALS.includes(name);
    expect(
      readdirSync(folder)
        .filter((file) => file !== FIRST_PAIR && file !== REPLIES)
        .sort(),
    ).toEqual([
      ...(name === "default" ? ["graph-outline.json"] : []),
      "run.json",
      "summary.csv",
      ...(hasTrials ? ["trials.jsonl.gz"] : []),
    ]);
    expect(readFileSync(join(folder, "summary.csv"), "utf8")).not.toMatch(opening);
    expect(JSON.stringify([...readReplies(folder)])).not.toMatch(opening);
    const trials = hasTrials ? gunzipSync(readFileSync(join(folder, "trials.jsonl.gz"))).toString() : "";
    const sentences = new Set(trials.match(/"[^"]* [^"]* [^"]*"/g));
    expect([...sentences].filter((text) => opening.test(text))).toEqual([]);
    expect(readFileSync(join(folder, "run.json"), "utf8")).not.toMatch(/"(?:\/|[A-Z]:\\\\)\w/);
  }
});
