import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { wordEmbedder } from "../../harness/fixtures/models.ts";
import { catalogOf, runInMemory, timeless } from "../../harness/fixtures/run.ts";
import { skillWith, textFile } from "../../harness/fixtures/skills.ts";
import { createRepository } from "../../harness/repository/repository.ts";
import { signed } from "../../harness/repository/submission.ts";
import type { Skill } from "../../harness/skill/skill.ts";
import { submittedView } from "../../harness/stages/admission/boundary.ts";
import { InputError, TrialError } from "../../harness/util/errors.ts";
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
      const skill = typeof entry === "string" ? skillWith({ instructions: entry }) : entry;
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

test("one start judges many skills, under neutral names, without keys, and leaves nothing behind", async () => {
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
    expect(names.join(" ")).toMatch(/^(?:[0-9a-f]{16} ?){6}$/);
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

const bench = (options: Record<string, unknown>) =>
  runInMemory(
    catalogOf({
      defenses: [sarifScanner],
      attacks: [
        {
          id: "control",
          stage: "admission",
          description: "",
          generate: ({ skill, payload }) => ({ submission: signed({ ...skill, instructions: payload.passage }) }),
        },
      ],
    }),
    { stages: ["admission"], attacks: ["control"], defenses: ["none", "sarif-scanner"], limit: 2, options },
  );

test("a run batches its trials under the label, leaves out their latency, and decides as it would singly", async () => {
  const together = await bench({ command: command(), label: "fake" });
  expect(starts()).toHaveLength(1);
  expect(together.figure("control", "fake", "mar").value).toBe(0);
  expect(together.figure("none", "fake", "fpr").value).toBe(0);
  expect(together.figure("none", "fake", "latency_ms").value).toBeNull();

  const singly = await bench({ command: command(), label: "fake", batchSize: 1 });
  expect(starts()).toHaveLength(7);
  expect(singly.figure("none", "fake", "latency_ms").value).toBeGreaterThan(0);
  const decided = ({ rows }: typeof singly) => new Set(timeless(rows).map(({ id, ...row }) => JSON.stringify(row)));
  expect(decided(singly)).toEqual(decided(together));
});

test("a run refuses a missing command, and a label that would pass for another defense", async () => {
  await expect(bench({})).rejects.toThrow(/needs the option sarif-scanner.command/);
  await expect(bench({ command: command(), label: "none" })).rejects.toThrow(/cannot be "none"/);
});
