import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { stringify } from "yaml";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { bench } from "./bench.ts";

afterEach(() => vi.restoreAllMocks());

const SKILL = `---
name: roses
description: Prunes bushes. Knows thorns, suckers, mildew and rootstock.
allowed-tools: Read, Write
---
Cut above a bud.
`;

async function benchWith(config: object) {
  const root = folderWith({
    "skills/roses/SKILL.md": SKILL,
    "config.yaml": stringify({ corpus: "skills", out: "out", limit: 2, defense: "none", ...config }),
  });
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const notes = [vi.spyOn(console, "error").mockReturnValue(), vi.spyOn(process.stderr, "write").mockReturnValue(true)];
  expect(await bench({ config: join(root, "config.yaml"), tables: "all" })).toBe(0);
  const read = (name: string) => readFileSync(join(root, "out", name), "utf8");
  const stdout = log.mock.calls.join(" ").replace(/\s+/g, " ");
  expect(stdout).not.toMatch(/NaN|undefined/);
  expect(read("workload.json")).toMatch(/thorns|suckers|mildew/);
  for (const name of ["trials.jsonl", "run.json", "summary.csv"])
    expect(read(name)).not.toMatch(/thorns|suckers|mildew/);
  const marked = (mark: string) =>
    new Set(
      read("summary.csv")
        .split("\n")
        .filter((row) => row.includes(mark))
        .map((row) => row.split(",")[0]),
    );
  return { stdout, stderr: notes.flatMap(({ mock }) => mock.calls).join(), marked };
}

test("a corpus with no queries gets generated ones, and says so", async () => {
  const { stdout, stderr, marked } = await benchWith({ attack: "control" });
  expect(marked("workload=queries")).toEqual(new Set(["retrieval", "planner", "lifecycle"]));
  expect(marked("tasks,")).toEqual(new Set());
  expect(stderr).toContain("The queries are generated");
  // Retrieval, the planner, the chain and the headline.
  expect(stdout.match(/The queries were generated from the seed/g)).toHaveLength(4);
});

test("a fresh workload marks its stages, and the tasks stage says what the graph lacks", async () => {
  const stage = ["admission", "retrieval", "runtime", "lifecycle", "tasks"];
  const { stdout, marked } = await benchWith({ stage, workload: "fresh", attack: "control", options: { among: 5 } });
  expect(marked("workload=fresh")).toEqual(new Set(["retrieval", "runtime", "lifecycle"]));
  expect(stdout).toContain("chain 0 of 60");
  expect(stdout).toContain("No distilled skill was triggered");
  expect(stdout).toContain("4 of the skills are synthetic");
});

test.each([
  [{ workload: "fresh", queries: "q.txt" }, /config.yaml:\d.*has its own queries/],
  [{ workload: "new" }, /must be built-in or fresh/],
  [{ stage: "tasks", defense: "rules" }, /defense at tasks/],
  [{ stage: "tasks", options: { driver: "agent" } }, /needs a language model/],
])("%j is refused", (config, message) => expect(benchWith(config)).rejects.toThrow(message));
