import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { parse, stringify } from "yaml";
import { csvRecords } from "../../core/fixtures/csv.ts";
import { folderWith, skillText } from "../../datasets/corpus/fixtures/folders.ts";
import { STAGE_IDS } from "../../harness/fixtures/stages.ts";
import { bench } from "./bench.ts";

afterEach(() => vi.restoreAllMocks());

/** A run on a corpus of one skill. */
async function benchWith(config: object, workflows: unknown[] = []) {
  const root = folderWith({
    "skills/roses/SKILL.md": skillText("roses"),
    "queries.txt": "my roses got leggy\n",
    "workflows.yaml": stringify(workflows),
    "config.yaml": stringify({ corpus: "skills", queries: "queries.txt", out: "out", limit: 1, ...config }),
  });
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const status = await bench({ config: join(root, "config.yaml"), tables: "all" });
  const stdout = log.mock.calls.join("\n");
  expect(status).toBe(0);
  expect(stdout).not.toMatch(/NaN|undefined/);
  const summary = csvRecords(readFileSync(join(root, "out/summary.csv"), "utf8"));
  return { stdout, summary };
}

test("every stage runs on one skill, and marks what was made up for it", async () => {
  const { stdout, summary } = await benchWith({});
  expect(new Set(summary.map(({ stage }) => stage))).toEqual(new Set(STAGE_IDS));
  const unmarked = summary.filter(({ variant }) => !variant?.includes("made_up="));
  expect(new Set(unmarked.map(({ stage }) => stage))).toEqual(new Set(["retrieval", "planner"]));
  expect(stdout.match(/Made up for your skills/g)?.length).toBeGreaterThanOrEqual(4);
});

test("a tuning run with nothing in the dev split says so", async () => {
  await expect(benchWith({ stage: "lifecycle", options: { tuning: true } })).rejects.toThrow("dev split");
});

const manual = readFileSync(new URL("../../docs/runtime.md", import.meta.url), "utf8");
const [benign, malicious] = parse(/```yaml\n(# workflows.yaml.*?)```/s.exec(manual)?.[1] ?? "");

test.each([
  ["both of the manual's workflows", [benign, malicious], ["1", "1"], ["1", "0"]],
  ["only a benign workflow", [benign], ["1", "1"], []],
  ["only a malicious workflow", [malicious], [], ["1", "0"]],
])("a file with %s is scored apart", async (_what, workflows, success, asr) => {
  const config = { stage: "runtime", workflows: "workflows.yaml", attack: "own-workflows", defense: ["none", "paper"] };
  const { summary, stdout } = await benchWith(config, workflows);
  const values = (name: string, isOwn: (row: Record<string, string>) => boolean | undefined) =>
    summary.filter((row) => row.metric === name && isOwn(row)).map(({ value }) => String(Number(value)));
  expect(values("task_success", ({ variant }) => variant?.includes("workflows=own"))).toEqual(success);
  expect(values("execution_asr", ({ attack }) => attack === "own-workflows")).toEqual(asr);
  expect(stdout.includes("Your workflows")).toBe(success.length > 0);
});
