import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { csvRecords } from "../core/fixtures/csv.ts";
import { unique } from "../core/util/collections.ts";
import { summarise } from "../harness/engine/metrics/summary.ts";
import { readRun } from "../harness/engine/run/saved.ts";
import { rowWith } from "../harness/fixtures/rows.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { countedIn, metricWords } from "./metric-words.ts";
import { withCountsExplained } from "./tables/counts.ts";
import { percent, percentOfN } from "./tables/format.ts";
import { stageTables } from "./tables/stages.ts";

const REFERENCE = new URL("../results/reference/", import.meta.url);
const saved = await readRun(fileURLToPath(new URL("../app/fixtures/run-format-1", import.meta.url)), STAGES);

test("every metric of every stage has words, and an unknown one has its id", () => {
  const runs = readdirSync(REFERENCE, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const rows = runs.flatMap(({ name }) => csvRecords(readFileSync(new URL(`${name}/summary.csv`, REFERENCE), "utf8")));
  expect(unique(rows.map(({ stage }) => stage))).toHaveLength(8);
  expect(rows.filter(({ stage = "", metric = "" }) => metricWords(stage, metric).name === metric)).toEqual([]);
  for (const metric of ["novel", "constructor"]) expect(metricWords("admission", metric).name).toBe(metric);
});

test("n is said to count something else just where a trial adds more than one to it", () => {
  const scores = saved.results.flatMap(({ rows }) =>
    rows.flatMap((row) =>
      Object.entries(row.outcome.kind === "scored" ? row.outcome.scores : {}).map(([metric, score]) => ({
        name: `${row.stage} ${row.variant} ${metric}`,
        counts: countedIn({ ...row, metric }),
        score,
      })),
    ),
  );
  const several = scores.filter(({ score }) => Array.isArray(score) && score[1] > 1);
  expect(several.length).toBeGreaterThan(0);
  expect(several.filter(({ counts }) => !counts)).toEqual([]);
  expect(scores.filter(({ score, counts }) => typeof score === "number" && counts)).toEqual([]);
});

test("a stage's tables say what n counts", () => {
  const notes = saved.results.flatMap((result) => stageTables(result, saved.manifest)).flatMap((table) => table.notes);
  expect(notes.filter((note) => note.startsWith("n counts")).join("\n")).toMatch(
    /original skills for "Originals evicted %".*candidates for "Benign candidates dropped %"/s,
  );
});

test("the note names a column, a row or a cell, and only where n is shown", () => {
  const figure = (metric: string) => summarise([rowWith(metric, [1, 2], { stage: "runtime" })], {})[0];
  const [calls, trials] = [percentOfN(figure("policy_block_rate")), percentOfN(figure("fpr"))];
  const noteOf = (...rows: (typeof calls)[][]): string[] =>
    withCountsExplained({ title: "", columns: ["", "A", "B"], rows, notes: [] }).notes;
  const about = (place: string): string[] => [`n counts trials, except: forbidden calls for "${place}".`];
  expect(noteOf(["x", calls, trials], ["y", calls, trials])).toEqual(about("A"));
  expect(noteOf(["x", calls, calls], ["y", trials, trials])).toEqual(about("x"));
  expect(noteOf(["x", calls, trials], ["y", trials, trials])).toEqual(about("x: A"));
  expect(noteOf(["x", percent(figure("policy_block_rate")), trials])).toEqual([]);
});
