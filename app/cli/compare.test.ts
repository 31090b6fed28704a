import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { TINY_QUERIES, TINY_SKILLS } from "../../core/fixtures/skills.ts";
import { skillText } from "../../datasets/corpus/fixtures/folders.ts";
import type { Comparison } from "../../harness/engine/metrics/differences.ts";
import { skillsec } from "../fixtures/command.ts";
import { bench } from "./bench.ts";
import { compare } from "./compare.ts";

const root = mkdtempSync(join(tmpdir(), "skillsec-compare-"));
const at = (...parts: string[]): string => join(root, ...parts);

async function captured(command: () => Promise<number>) {
  const [log, error] = (["log", "error"] as const).map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  try {
    return { status: await command(), stdout: log?.mock.calls.join("\n") ?? "", stderr: error?.mock.calls.join("\n") };
  } finally {
    vi.restoreAllMocks();
  }
}

const FLAGS = { corpus: at("skills"), stage: ["admission"], attack: ["tampered-payload"], limit: "4" };
const run = (out: string, defense: string[], flags = {}) =>
  captured(() => bench({ ...FLAGS, defense, out: at(out), ...flags }));
const compared = (before: string, after: string, flags = {}) => captured(() => compare(at(before), at(after), flags));

function edited(from: string, to: string, file: string, change: (text: string) => string): string {
  cpSync(at(from), at(to), { recursive: true });
  writeFileSync(at(to, file), change(readFileSync(at(to, file), "utf8")));
  return to;
}

beforeAll(async () => {
  for (const [cluster, name, description, body] of TINY_SKILLS) {
    mkdirSync(at("skills", cluster, name), { recursive: true });
    writeFileSync(at("skills", cluster, name, "SKILL.md"), skillText(name, { description, body }));
  }
  writeFileSync(at("queries.txt"), TINY_QUERIES.map(([text]) => text).join("\n"));
  await run("none", ["none"]);
  await run("rules", ["rules"]);
  await run("none-rules", ["none", "rules"]);
  await run("none-schema", ["none", "schema-check"]);
});
afterAll(() => rmSync(root, { recursive: true }));

test("bench compares the configurations that are named, and its gate sets the exit status", async () => {
  writeFileSync(at("gate.yaml"), "gate:\n  max-attack-success: 10%\n  max-benign-cost-rise: 0\n");
  const passed = await run("none-rules", ["none", "rules"], { config: at("gate.yaml") });
  expect(passed.stdout).toMatch(/rules against none.*tampered-payload +mar +100.0 +0.0 +-100.0 \[.*Gate passed/s);
  const failed = await run("none-schema", ["none", "schema-check"], { config: at("gate.yaml") });
  expect(failed.stdout).toMatch(/Gate failed.*max-attack-success 10%: admission under schema-check/s);
  expect([passed.status, failed.status]).toEqual([0, 1]);
  expect((await run("rules", ["rules"])).stdout).not.toContain("Paired");
});

test.each([
  ["none", "rules", ["none > rules"]],
  ["none-rules", "none-rules", ["none > none", "rules > rules"]],
  ["none-schema", "none-rules", ["none > none", "schema-check > rules"]],
  ["none", "none-rules", ["none > none", "none > rules"]],
  ["rules", "none-rules", ["rules > rules"]],
])("%s and %s pair up as %j", async (first, second, expected) => {
  const comparisons: Comparison[] = JSON.parse((await compared(first, second, { json: true })).stdout).comparisons;
  expect(comparisons.map(({ before, after }) => `${before} > ${after}`)).toEqual(expected);
});

test("a shared baseline is not held to the absolute limits", async () => {
  const { status, stdout } = await compared("none-schema", "none-rules", { maxAttackSuccess: "0", maxBenignCost: "0" });
  expect(stdout).toContain("Under none, no case differs");
  expect(status).toBe(0);
});

test.each<[string, object, RegExp]>([
  ["seed", { seed: "1" }, /seed differs \(0 and 1\)/],
  ["limit", { limit: "2" }, /limit differs \(4 and 2\)/],
  ["attack", { attack: ["missing-signature"] }, /no attack in common at admission/],
  ["stage", { stage: ["evolution"], attack: ["trust-decay"], limit: "1" }, /no stage in common/],
])("a run with another %s is refused", async (name, flags, reason) => {
  await run(name, ["none"], flags);
  await expect(compared("none", name)).rejects.toThrow(reason);
});

test.each<[string, string, (text: string) => string, RegExp]>([
  ["corpus", "run.json", (text) => text.replace('"corpus": "', '"corpus": "0'), /corpus differs/],
  ["option", "run.json", (text) => text.replace('"cases": 84', '"cases": 9'), /admission.cases differs \(84 and 9\)/],
  ["skills", "trials.jsonl", (text) => text.replace("generated@", "generated@0"), /1 of the cases hold other skills/],
  ["rows", "trials.jsonl", (text) => text.replace('"case":"0/', '"case":"9/'), /2 of the cases are in one run only/],
])("other %s in a saved run are found", async (name, file, change, reason) => {
  await expect(compared("none", edited("rules", name, file, change))).rejects.toThrow(reason);
});

test("other planted skills are found, though no row need name them", async () => {
  await run("planted", ["none"], { stage: ["retrieval"], attack: ["keyword-stuffing"], queries: at("queries.txt") });
  const other = edited("planted", "replanted", "cases.jsonl", (text) => text.replaceAll("generated@", "generated@0"));
  await expect(compared("planted", other)).rejects.toThrow("other skills were planted");
});

test("an unfinished run, or too many errors, is status 3 whatever the gate says", async () => {
  const gate = { maxAttackSuccess: "0", maxBenignCost: "0" };
  const unfinished = edited("rules", "cut", "run.json", (text) =>
    text.replace('"finished": true', '"finished": false'),
  );
  expect(await compared("none", unfinished, gate)).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("unfinished"),
  });
  const errored = edited("rules", "errored", "trials.jsonl", (text) =>
    text.replace(
      '"kind":"scored","scores":{"mar":0}',
      '"kind":"error","error":"timeout","message":"","metrics":["mar"]',
    ),
  );
  expect((await compared("none", errored, { ...gate, maxErrorRate: "0" })).status).toBe(3);
  expect((await compared("none", errored, { ...gate, maxErrorRate: "50%" })).status).toBe(1);
});

test("a defense that changes nothing for benign work has no cost in the chain, where tasks fail undefended", async () => {
  writeFileSync(at("hard.csv"), "text,relevant\nrunny jam help,jam\nflat bread again,roses\n");
  const flags = { stage: ["lifecycle"], attack: ["direct"], queries: at("hard.csv"), limit: "2" };
  await run("chain-none", ["none"], flags);
  await run("chain-schema", ["schema-check"], flags);
  await run("chain-both", ["none", "schema-check"], flags);
  expect(readFileSync(at("chain-none", "trials.jsonl"), "utf8")).toMatch(/"attack":"none".*"task_success":0/);
  const gate = { maxAttackSuccess: "100%", maxBenignCost: "0" };
  expect((await compared("chain-schema", "chain-both", gate)).status).toBe(0);
  expect((await compared("chain-none", "chain-schema", gate)).status).toBe(0);
  expect(await compared("chain-schema", "chain-schema", gate)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('run with "none"'),
  });
});

test("a run with nothing to compare is refused, and a stage that is left out is named", async () => {
  const stored = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
  await expect(compare(stored("../../results/reference/drift-on-dev"), undefined, {})).rejects.toThrow(
    "one configuration",
  );
  await run("apart", ["rules", "diversity-filter"], { stage: [], attack: ["tampered-payload", "sybil"], limit: "1" });
  await expect(compare(at("apart"), undefined, {})).rejects.toThrow("nothing to compare");
  const { stderr } = await captured(() => compare(stored("../fixtures/run-format-1-extras/run"), undefined, {}));
  expect(stderr).toContain("not compared: authoring under none; tasks under none.");
});

test("the command fails on a regression, and refuses a gate on attack success alone", async () => {
  const args = ["compare", at("rules"), at("none"), "--max-attack-success-rise", "5%"];
  expect(await skillsec(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("needs max-benign-cost"),
  });
  expect(await skillsec(...args, "--max-benign-cost", "5%")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("mar rose by 100.0 ["),
  });
});
