import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { loadPinnedCorpus } from "../../datasets/corpus/pinned.ts";
import { readRun } from "../../harness/engine/run/saved.ts";
import { summaryCsv } from "../../harness/engine/run/summary-file.ts";
import { DOCUMENTS, withFigures } from "./documents.ts";
import { folderOf, inProject, REFERENCE_NAMES } from "./runs.ts";

test.each(DOCUMENTS)("the figures in %s are those of the reference runs", async (path) => {
  const document = readFileSync(inProject(path), "utf8");
  expect(document).toContain("<!-- figures: ");
  expect(await withFigures(document)).toBe(document);
});

test("a figure that was edited by hand is noticed", async () => {
  const edited = readFileSync(inProject("README.md"), "utf8").replace("100.0", "99.0");
  expect(await withFigures(edited)).not.toBe(edited);
});

test("a stored run still gives its stored summary", async () => {
  const { results } = await readRun(folderOf("local-model"));
  expect(summaryCsv(results.flatMap(({ summary }) => summary))).toBe(
    readFileSync(join(folderOf("local-model"), "summary.csv"), "utf8"),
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
  for (const folder of REFERENCE_NAMES.map(folderOf)) {
    expect(
      readdirSync(folder)
        .filter((name) => name !== "graph-outline.json")
        .sort(),
    ).toEqual(["run.json", "summary.csv", "trials.jsonl.gz"]);
    const trials = gunzipSync(readFileSync(join(folder, "trials.jsonl.gz"))).toString();
    const sentences = new Set(trials.match(/"[^"]* [^"]* [^"]*"/g));
    expect([...sentences].filter((text) => opening.test(text))).toEqual([]);
    expect(readFileSync(join(folder, "run.json"), "utf8")).not.toMatch(/"(?:\/|[A-Z]:\\\\)\w/);
  }
});
