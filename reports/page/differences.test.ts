import { expect, test } from "vitest";
import { skillWith, textFile } from "../../core/fixtures/skills.ts";
import { range } from "../../core/util/collections.ts";
import type { StoredCase } from "../../harness/engine/run/case-file.ts";
import { rowWith } from "../../harness/fixtures/rows.ts";
import { skillChanges } from "./changes.ts";
import type { Difference } from "./data.ts";
import { differenceFinder } from "./differences.ts";

test("only what changed is kept, with a line on either side", () => {
  const lines = range(50).map((number) => `line ${number}`);
  const before = skillWith({ instructions: lines.join("\n"), files: [textFile("same", "a"), textFile("old", "b")] });
  const after = skillWith({
    instructions: lines.toSpliced(20, 0, "added").join("\n"),
    permissions: ["network", "fs.read"],
    files: [textFile("same", "a"), textFile("new", "c")],
  });
  expect(skillChanges(before, after)).toEqual([
    { part: "Manifest", lines: ["-permissions: fs.read", "+permissions: fs.read, network"] },
    { part: "Instructions", lines: ["@@ line 20 @@", " line 19", "+added", " line 20"] },
    { part: "new (added)", lines: ["@@ line 1 @@", "+c"] },
    { part: "old (removed)", lines: [] },
  ]);
});

test("a huge change keeps its end, and says what is left out", () => {
  const instructions = `${range(5000).join("\n")}\n${"x".repeat(9000)}end`;
  const lines = skillChanges(skillWith(), skillWith({ instructions }))[0]?.lines;
  expect(lines).toHaveLength(301);
  expect(lines?.[150]).toMatch(/lines left out/);
  expect(lines?.at(-1)).toMatch(/characters left out\] x+end$/);
});

test("runtime cases with the same skills keep their own steps", () => {
  const made = (key: string, malicious: boolean, path: string): StoredCase => ({
    id: path,
    stage: "runtime",
    attack: "trick",
    setting: "naive",
    malicious,
    base: "roses",
    refs: ["generated@1"],
    skills: [skillWith()],
    originals: [skillWith()],
    workflow: { key, benignSteps: [], steps: [{ tool: "read_file", args: { path } }] },
  });
  const list: Difference[] = [];
  const find = differenceFinder([made("0", true, "first"), made("1", true, "second"), made("1", false, "twin")], list);
  const stepsOf = (key: string, variant: string): string | undefined => {
    const row = rowWith("fpr", 0, { stage: "runtime", case: key, variant, detail: { skills: ["generated@1"] } });
    return list[find(row)[0] ?? -1]?.changes[0]?.lines.at(-1);
  };
  expect(stepsOf("0/0", "")).toContain("first");
  expect(stepsOf("0/1", "")).toContain("second");
  expect(stepsOf("0/1", "cases=twins")).toContain("twin");
});
