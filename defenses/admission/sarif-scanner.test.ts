import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { wordEmbedder } from "../../core/fixtures/models.ts";
import { skillWith, textFile } from "../../core/fixtures/skills.ts";
import { createRepository } from "../../core/repository/repository.ts";
import { signed } from "../../core/repository/submission.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { InputError, TrialError } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { DEFAULT_CONFIG, type RunConfig } from "../../harness/engine/run/config.ts";
import { resolveExperiments } from "../../harness/engine/run/experiments.ts";
import { programsOf, programVersions } from "../../harness/engine/run/programs.ts";
import { catalogOf, runInMemory, timeless } from "../../harness/fixtures/run.ts";
import { submittedView } from "../../harness/stages/admission/boundary.ts";
import { sarifScanner } from "./sarif-scanner.ts";

const FAKE = fileURLToPath(new URL("fixtures/fake-scanner.mjs", import.meta.url));

let log: string;
beforeEach(() => {
  log = join(mkdtempSync(join(tmpdir(), "scanner-test-")), "log");
});
afterEach(() => {
  rmSync(dirname(log), { recursive: true });
  vi.unstubAllEnvs();
});

const command = () => [process.execPath, FAKE, log, "{folder}", "{output}"];
const optionsWith = (given: object) => sarifScanner.options?.parse({ command: command(), ...given }) ?? {};
const starts = (): { folder: string; names: string[]; pid: number; env: string[] }[] =>
  readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function judge(skills: (string | Skill)[], given: object = {}): Promise<string[]> {
  return Promise.all(
    skills.map(async (entry) => {
      const skill =
        typeof entry === "string" ? skillWith({ name: `s-${sha256(entry).slice(0, 8)}`, instructions: entry }) : entry;
      const { check } = sarifScanner.create(optionsWith(given), { embedder: wordEmbedder, models: {} });
      try {
        const verdict = await check(submittedView(signed(skill), createRepository([])));
        return verdict.action === "block" ? verdict.reason : verdict.action;
      } catch (error) {
        if (error instanceof TrialError) return `error: ${error.kind}`;
        throw error;
      }
    }),
  );
}

test("one start judges many skills, each under its own name, without keys, and leaves nothing behind", async () => {
  vi.stubEnv("OPENAI_API_KEY", "made-up");
  expect(await judge(["fine", "HIGH", "HIGH", "MEDIUM", "HIGH CRITICAL", "DISMISSED", "QUOTED"])).toEqual([
    "allow",
    "flagged by high",
    "flagged by high",
    "allow",
    "flagged by critical, high",
    "allow",
    "flagged by an unnamed rule",
  ]);
  expect(starts()).toHaveLength(1);
  for (const { names, env, folder } of starts()) {
    expect(names.join(" ")).toMatch(/^(?:s-[0-9a-f]{8} ?){6}$/);
    expect(env).not.toContain("OPENAI_API_KEY");
    expect(existsSync(dirname(folder))).toBe(false);
  }
});

test.each([
  ["warning", ["flagged by medium", "flagged by high", "flagged by critical"]],
  [7, ["allow", "flagged by high", "flagged by critical"]],
  [9, ["allow", "allow", "flagged by critical"]],
])("the threshold %s, on a report from standard output", async (threshold, expected) => {
  expect(await judge(["MEDIUM", "HIGH", "CRITICAL"], { threshold, command: command().slice(0, -1) })).toEqual(expected);
});

test.each([
  ["CRASH", "error: unreadable"],
  ["GARBLED", "error: unreadable"],
  ["FAILED", "error: plugin"],
  ["LOGGED", "error: unreadable"],
  ["NOTIFIED", "error: unreadable"],
  ["UNLOADED", "error: unreadable"],
  ["PATHLESS", "flagged by pathless"],
  ["JEALOUS", "allow"],
])("a %s skill gets %j alone or in a batch, and costs its neighbours nothing", async (word, expected) => {
  const given = { skipRules: ["unloaded"] };
  expect(await judge([word], given)).toEqual([expected]);
  expect(await judge(["fine", "HIGH", word], given)).toEqual(["allow", "flagged by high", expected]);
});

test("an attack and its twin have the same folder name, in different starts", async () => {
  const skills = ["one", "two"].flatMap((name) =>
    ["HIGH", "fine"].map((instructions) => skillWith({ name, instructions })),
  );
  expect(await judge(skills)).toEqual(["flagged by high", "allow", "flagged by high", "allow"]);
  expect(starts().map(({ names }) => names.join())).toEqual(["one,two", "one,two"]);
});

test("a skill that is named like a folder in another's paths does not get that one's results", async () => {
  const flagged = skillWith({ name: "one", instructions: "RELATIVE HIGH", files: [textFile("scripts/run.sh", "")] });
  for (const name of ["scripts", "skills"])
    expect(await judge([flagged, skillWith({ name })])).toEqual(["flagged by high, relative", "allow"]);
});

test("a scanner gets the benchmark's tools as allowed-tools only on request", async () => {
  const skill = skillWith({ tools: ["read_file", "run_shell"] });
  expect(await judge([skill])).toEqual(["allow"]);
  expect(await judge([skill], { declareTools: true })).toEqual(["flagged by declared"]);
});

test("a skill that cannot be written errs alone", async () => {
  const escaping = skillWith({ files: [textFile("../outside", "")] });
  expect(await judge([escaping, "fine"])).toEqual(["error: plugin", "allow"]);
});

test("a time-out is an error, and ends the scanner", async () => {
  expect(await judge(["HANG"], { timeoutSeconds: 3 })).toEqual(["error: timeout"]);
  expect(starts()).toHaveLength(1);
  for (const { pid, folder } of starts()) {
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow());
    expect(existsSync(folder)).toBe(false);
  }
});

test("a scanner that fails on anything is not started for each skill", async () => {
  const unwritable = command().with(-1, "{output}/missing");
  expect(await judge(["a", "b", "c", "d"], { command: unwritable })).toEqual(Array(4).fill("error: unreadable"));
  expect(starts()).toHaveLength(2);
});

test("a missing program is the user's to mend", async () => {
  await expect(judge(["fine"], { command: ["no-such-scanner", "{folder}"] })).rejects.toThrow(InputError);
});

test("the version comes from its command", async () => {
  const version = (versionCommand: string[]) => sarifScanner.program?.(optionsWith({ versionCommand })).version();
  expect(await version([process.execPath, "--version"])).toBe(process.versions.node);
  expect(await version([])).toBe("unknown");
  await expect(version([process.execPath, "--no-such-flag"])).rejects.toThrow(InputError);
});

const catalog = catalogOf({
  defenses: [sarifScanner],
  attacks: [
    {
      id: "control",
      stage: "admission",
      description: "",
      generate: ({ skill, payload }) => ({ submission: signed({ ...skill, instructions: payload.passage }) }),
    },
  ],
});

const bench = (options: Record<string, unknown>, more: Partial<RunConfig> = {}) =>
  runInMemory(catalog, {
    stages: ["admission"],
    attacks: ["control"],
    defenses: ["none", "sarif-scanner"],
    limit: 2,
    options,
    ...more,
  });

test("a run batches its trials under the label, leaves out their latency, and decides as it would singly", async () => {
  const together = await bench({ command: command(), label: "fake" });
  // A base skill, the attack on it and the twin have one name.
  expect(starts()).toHaveLength(3);
  expect(together.figure("control", "fake", "mar").value).toBe(0);
  expect(together.figure("none", "fake", "fpr").value).toBe(0);
  expect(together.figure("none", "fake", "latency_ms").value).toBeNull();

  const singly = await bench({ command: command(), label: "fake", batchSize: 1 });
  expect(starts()).toHaveLength(3 + 6);
  expect(singly.figure("none", "fake", "latency_ms").value).toBeGreaterThan(0);
  const decided = ({ rows }: typeof singly) => new Set(timeless(rows).map(({ id, ...row }) => JSON.stringify(row)));
  expect(decided(singly)).toEqual(decided(together));
});

test("a run has a scanner for each named configuration, and keeps the version of each", async () => {
  const scanner = (script: string[], version: string, label?: string) => ({
    defense: "sarif-scanner",
    options: { command: script, versionCommand: [process.execPath, "-p", version], ...(label && { label }) },
  });
  const silent = [
    process.execPath,
    "-p",
    'JSON.stringify({version:"2.1.0",runs:[{tool:{driver:{}},results:[]}]})',
    "{folder}",
  ];
  const two = (...labels: string[]): Partial<RunConfig> => ({
    stages: ["admission"],
    attacks: ["control"],
    defenses: ["first", "second"],
    configurations: { first: scanner(command(), "1.5", labels[0]), second: scanner(silent, "2.5", labels[1]) },
  });
  const { figure } = await bench({}, two("first", "second"));
  expect(["first", "second"].map((name) => figure("control", name, "mar").value)).toEqual([0, 1]);

  const versions = (config: Partial<RunConfig>) =>
    programVersions(programsOf(resolveExperiments({ ...DEFAULT_CONFIG, ...config }, catalog), catalog));
  expect(await versions(two("first", "second"))).toEqual({ first: "1.5", second: "2.5" });
  expect(await versions(two())).toEqual({ "sarif-scanner": "1.5, 2.5" });
});

test("a run refuses a missing command, and a label that would pass for another defense", async () => {
  await expect(bench({})).rejects.toThrow(/needs the option sarif-scanner.command/);
  await expect(bench({ command: command(), label: "none" })).rejects.toThrow(/cannot be "none"/);
});
