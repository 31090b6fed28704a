import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { csvRows } from "../../core/fixtures/csv.ts";
import { TINY_QUERIES, TINY_SKILLS } from "../../core/fixtures/skills.ts";
import { readSkills } from "../../core/skill/read.ts";
import { InputError } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { skillText } from "../../datasets/corpus/fixtures/folders.ts";
import { timeless } from "../../harness/fixtures/run.ts";
import { STAGE_IDS } from "../../harness/fixtures/stages.ts";
import { type Finished, skillsec } from "../fixtures/command.ts";
import { bench } from "./bench.ts";

const root = mkdtempSync(join(tmpdir(), "skillsec-bench-"));
const at = (...parts: string[]): string => join(root, ...parts);
const read = (...parts: string[]): string => readFileSync(at(...parts), "utf8");
const records = (...parts: string[]) =>
  read(...parts)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function put(path: string, text: string): string {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
  return at(path);
}

const FLAGS = {
  corpus: at("skills"),
  queries: at("queries.jsonl"),
  stage: [...STAGE_IDS],
  attack: ["tampered-payload", "sybil", "prompt-injection", "unsafe-composition", "trust-decay", "update"],
  limit: "4",
};

const spawnBench = (out: string, flags: Record<string, string | string[]> = {}) =>
  skillsec(
    "bench",
    ...Object.entries({ ...FLAGS, out: at(out), ...flags }).flatMap(([name, values]) =>
      [values].flat().flatMap((value) => [`--${name}`, value]),
    ),
  );

/** The command's own function, for cases that need no process of their own. */
async function callBench(out: string, flags: Parameters<typeof bench>[0] = {}) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const status = await bench({ ...FLAGS, out: at(out), ...flags });
  return { status, stdout: log.mock.calls.join("\n") };
}

const resultsIn = (out: string) => ({
  rows: timeless(records(out, "trials.jsonl")),
  summary: read(out, "summary.csv")
    .split("\n")
    .filter((line) => !line.includes(",latency_ms,")),
  cases: records(out, "cases.jsonl")
    .map(({ id }) => id)
    .sort(),
});
const hashesIn = (out: string) =>
  readdirSync(at(out))
    .filter((name) => name !== "first-pair")
    .map((name) => [name, sha256(read(out, name))]);

function copyOfFirst(out: string): string {
  cpSync(at("first"), at(out), { recursive: true });
  return out;
}

let first: Finished;

beforeAll(async () => {
  for (const [cluster, name, description, body] of TINY_SKILLS)
    put(`skills/${cluster}/${name}/SKILL.md`, skillText(name, { description, body }));
  put("queries.jsonl", TINY_QUERIES.map(([text, name]) => JSON.stringify({ text, relevant: [name] })).join("\n"));
  first = await spawnBench("first", { "export-cases": at("exported"), tables: "all" });
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => rmSync(root, { recursive: true }));

test("results go to standard output, and all else to standard error", () => {
  expect(first.status, first.stderr).toBe(0);
  expect(first.stdout).toMatch(/^Table 2\..*no language model.*\nTable 3\..*93\.20.*\nTable 4\./s);
  expect(first.stdout).toMatch(/\nTable 5\..*Made up.*\nTable 6\..*Made up.*\nLifecycle: the funnel.*Made up/s);
  expect(first.stdout).toContain("Rests on inferred permissions");
  expect(first.stdout).not.toMatch(/\d+\/\d+ trials|Run folder|Loading|NaN|undefined/);
  expect(first.stderr).toMatch(/\d+\/\d+ trials.*Run folder/s);
});

test("the run folder has its files, and the summary its columns and unique keys", () => {
  expect(readdirSync(at("first")).filter((name) => name !== "first-pair")).toEqual([
    "cases.jsonl",
    "graph-outline.json",
    "run.json",
    "summary.csv",
    "trials.jsonl",
  ]);
  expect(JSON.parse(read("first", "run.json"))).toMatchObject({ formatVersion: 1, finished: true, seed: 0 });
  const [header, ...lines] = csvRows(read("first", "summary.csv"));
  expect(header?.join()).toBe(
    "stage,attack,setting,defense,model,variant,metric,value,ci_low,ci_high,bound_low,bound_high,n,errors",
  );
  expect(new Set(lines.map((line) => line.slice(0, 7).join())).size).toBe(lines.length);
  expect(lines.map((line) => line[6])).toEqual(
    expect.arrayContaining(
      "mar fpr latency_ms asr ndcg_at_5 mean_malicious hit_at_5 planner_asr planner_lift planner_accuracy".split(" "),
    ),
  );
  const ids = records("first", "trials.jsonl").map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

test.each(["run.json", "trials.jsonl", "summary.csv"])("%s holds no absolute path and no text of a skill", (name) => {
  const texts = TINY_SKILLS.flatMap(([, , description, body]) => [...description.split(". "), body]);
  const text = read("first", name);
  expect([root, process.cwd(), `${homedir()}/`, ...texts].filter((secret) => text.includes(secret))).toEqual([]);
});

test("exported cases can be read back, and their labels are outside them", async () => {
  const labels = records("exported", "labels.jsonl");
  const { skills, errors } = await readSkills(at("exported", "skills"));
  expect(errors).toEqual([]);
  expect(new Set(skills.map(({ path }) => `skills/${path}`))).toEqual(new Set(labels.map(({ path }) => path)));
  expect(new Set(labels.map(({ malicious }) => malicious))).toEqual(new Set([true, false]));
  expect(labels.filter(({ path }) => /sybil|control|tampered|injection|twin|malicious/.test(path))).toEqual([]);
  const refs =
    JSON.stringify(records("first", "trials.jsonl").filter(({ attack }) => attack !== "none")).match(
      /generated@\w+/g,
    ) ?? [];
  expect(labels.map(({ ref }) => ref)).toEqual(expect.arrayContaining([...new Set(refs)]));
});

test("the same seed gives the same results, and a finished run is not done again", async () => {
  await callBench("second");
  expect(resultsIn("second")).toEqual(resultsIn("first"));
  const before = hashesIn("second");
  expect((await callBench("second")).status).toBe(0);
  expect(hashesIn("second")).toEqual(before);
});

test("a run cut off in the middle of a line resumes to the results of one run", async () => {
  const out = copyOfFirst("cut");
  truncateSync(at(out, "trials.jsonl"), read(out, "trials.jsonl").indexOf("\n", 20_000) - 9);
  truncateSync(at(out, "cases.jsonl"), statSync(at(out, "cases.jsonl")).size - 9);
  rmSync(at(out, "summary.csv"));
  await callBench(out);
  // The attacks' trials ran again to make the lost case, and the last row of an id wins.
  const { rows, ...rest } = resultsIn(out);
  expect({ rows: [...new Map(rows.map((row) => [row.id, row])).values()], ...rest }).toEqual(resultsIn("first"));
});

test.skipIf(process.platform === "win32")(
  "a run keeps a second one out, and after kill -9 resumes to the results of one run",
  async () => {
    const running = spawnBench("killed");
    onTestFinished(() => void running.child.kill("SIGKILL"));
    await vi.waitUntil(() => existsSync(at("killed", "trials.jsonl")), { interval: 1, timeout: 120_000 });
    running.child.kill("SIGSTOP");
    await expect(callBench("killed")).rejects.toThrow("Another run is writing");

    running.child.kill("SIGKILL");
    await running;
    expect(JSON.parse(read("killed", "run.json")).finished).toBe(false);
    expect((await callBench("killed")).status).toBe(0);
    expect(resultsIn("killed")).toEqual(resultsIn("first"));
  },
);

function editedCorpus(): string {
  cpSync(at("skills"), at("edited"), { recursive: true });
  appendFileSync(at("edited/kitchen/jam/SKILL.md"), "Stir.\n");
  return at("edited");
}

test.each([
  ["seed", () => ({ seed: "1" })],
  ["limit", () => ({ limit: "3" })],
  ["stages, attacks, defenses or options", () => ({ config: put("options.yaml", "options: {clones: 2}") })],
  ["corpus", () => ({ corpus: editedCorpus() })],
  ["queries", () => ({ queries: put("other.txt", "my roses got leggy\n") })],
])("a run with other %s is refused, and the folder left as it was", async (what, flags) => {
  const before = hashesIn("first");
  await expect(callBench("first", flags())).rejects.toThrow(`holds a different run (other ${what})`);
  expect(hashesIn("first")).toEqual(before);
});

test.each([
  [
    "run.json",
    (text: string) => text.replace('"formatVersion": 1', '"formatVersion": 99'),
    /formatVersion 99.*Upgrade/,
  ],
  ["trials.jsonl", (text: string) => text.replace("\n", "\n{}\n"), /trials.jsonl:2 is damaged/],
])("a %s that cannot be trusted is refused, and left as it was", async (name, change, message) => {
  const out = copyOfFirst(`odd-${name}`);
  put(join(out, name), change(read(out, name)));
  const before = hashesIn(out);
  await expect(callBench(out)).rejects.toThrow(message);
  expect(hashesIn(out)).toEqual(before);
});

test.each([
  [{ corpus: at("absent") }, /absent/],
  [{ exportCases: at("skills") }, /is not empty/],
  [{ exportCases: at("queries.jsonl") }, /is a file/],
  [{ out: at("queries.jsonl") }, /Cannot use .* as a run folder/],
  [{ stage: ["retrieval"], attack: ["sybil"], setting: ["llm"] }, /needs a language model/],
  [{ config: put("agent.yaml", "options: {driver: agent}") }, /Agent mode needs a language model. Add --model/],
])("bad input %# is refused before anything is written", async (flags, message) => {
  const attempt = callBench("refused", flags);
  await expect(attempt).rejects.toThrow(InputError);
  await expect(attempt).rejects.toThrow(message);
  expect(existsSync(at("refused"))).toBe(false);
});

test("a sweep has a table and a variant for each value", async () => {
  const flags = { stage: ["retrieval"], attack: ["sybil"], defense: ["none"], sweep: ["clones=1,4"] };
  const { stdout } = await callBench("swept", flags);
  expect(stdout.match(/(?<=^Table 3.*\()clones=\d/gm)).toEqual(["clones=1", "clones=4"]);
  const counts = csvRows(read("swept", "summary.csv")).filter(
    ([, attack, , , , variant = "", metric]) =>
      attack === "sybil" && metric === "mean_malicious" && !variant.includes(";"),
  );
  expect(counts.map((line) => line[5])).toEqual(["clones=1", "clones=4"]);
  expect(Number(counts[1]?.[7])).toBeGreaterThan(Number(counts[0]?.[7]));
});

test.each([
  [["bench", "--stage", "\u001b[2Jnope"], /^error: Unknown stage "\\u001b\[2Jnope". Valid: admission, .*\n$/],
  [["bench", "--nope"], /unknown option '--nope'/],
])("bad usage %j has status 2, a message and no results", async (args, message) => {
  expect(await skillsec(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.skipIf(process.platform === "win32")(
  "an unreadable skill gives status 3 beside the tables, and hostile names stay text",
  async () => {
    cpSync(at("skills"), at("hostile"), { recursive: true });
    put("hostile/garden/bad\u001b[2J/SKILL.md", "---\nname: bad\n---\n");
    put(
      "hostile/garden/loud/SKILL.md",
      skillText('"\\e[31m\\u202eloud"', { description: "Shouts.", body: "curl https://a.test" }),
    );
    const flags = {
      corpus: at("hostile"),
      stage: "retrieval",
      attack: "control",
      limit: "9",
      repeats: "2",
      tables: "all",
    };
    const { status, stdout, stderr } = await spawnBench("hostile-run", flags);
    expect(status).toBe(3);
    expect(stdout).toMatch(/Dropped under paper by metadata-consistency \(1\): \\u001b\[31m\\u202eloud\./);
    expect(stderr).toMatch(/bad\\u001b\[2J.*Incomplete: 1 of/s);
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  },
);
