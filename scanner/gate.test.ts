import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { range } from "../core/util/collections.ts";
import { sha256 } from "../core/util/hash.ts";
import { folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { PIPE, zipOf } from "./fixtures/bytes.ts";
import { printed, scanned } from "./fixtures/run.ts";

const program = (version: number): Buffer => Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 0, 0xff, version]);
const roses = (files: Record<string, string | Buffer> = {}, more = ""): string =>
  folderWith({ "roses/SKILL.md": skillText("roses", { more }), ...files });
const REVIEW = { "roses/a.sh": "pip install reqeusts" };

test.each([
  [REVIEW, undefined, 0],
  [REVIEW, "review", 1],
  [{ "roses/tool": program(1) }, "review", 3],
  [{ ...REVIEW, "roses/tool": program(1) }, "review", 1],
  [{ "roses/a.sh": PIPE, "tulips/SKILL.md": skillText("tulips"), "tulips/tool": program(1) }, "block", 1],
])("the exit status follows --fail-on (%#)", async (files, failOn, status) => {
  expect((await scanned(roses(files), { failOn })).status).toBe(status);
});

test("several paths are told apart, counted once, and each paired with its older version", async () => {
  const [a, b] = [roses(), roses({ "roses/a.sh": PIPE })];
  const { status, skills } = await scanned([a, b, join(b, "roses/SKILL.md")]);
  expect([status, new Set(skills.map(({ path }) => path)).size, skills.length]).toEqual([1, 2, 2]);
  expect((await scanned([a, b], { since: [a, b] })).status).toBe(0);
  expect((await scanned([a, b], { since: [b, a] })).status).toBe(1);
  await expect(scanned([a, b], { since: [a] })).rejects.toThrow("once for each path");
  await expect(scanned(a, { failOn: "pass" })).rejects.toThrow("--fail-on");
});

describe("--since", () => {
  test("ignores an unread file only while it is unchanged", async () => {
    const since = roses({ "roses/tool": program(1) });
    const same = await scanned(roses({ "roses/tool": program(1) }), { since });
    expect(same).toMatchObject({ status: 0, skipped: { accepted: 1 } });
    expect((await scanned(roses({ "roses/tool": program(2) }), { since })).status).toBe(3);
  });

  test.skipIf(process.platform === "win32")("knows a link by where it points", async () => {
    const [since, same, other] = ["/a", "/a", "/b"].map((target) => {
      const dir = roses();
      symlinkSync(`/no-such-folder${target}`, join(dir, "roses/link"));
      return dir;
    });
    for (const [dir = "", status] of [
      [same, 0],
      [other, 3],
    ] as const)
      expect((await scanned(dir, { since })).status).toBe(status);
  });

  test("covers a plugin's files, and takes an older version without skills", async () => {
    const files = { "hooks/hooks.json": JSON.stringify({ command: PIPE }) };
    expect((await scanned(roses(files), { since: roses(files) })).status).toBe(0);
    expect((await scanned(roses(files), { since: folderWith() })).status).toBe(1);
  });

  test.each([
    ["allowed-tools: Read", "allowed-tools: Read Bash", "Bash"],
    ["", "allowed-tools:\n  - Write", "Write"],
    ["allowed-tools: Bash(git add *)", "allowed-tools: Bash(git:*)", "Bash(git:*)"],
    ["allowed-tools: Bash(git:*)", "allowed-tools: Bash(gitk)", "Bash(gitk)"],
    ["allowed-tools: Read", "allowed-tools: Read\nallowed-tools: Bash", "Bash"],
    ["allowed-tools: Read Grep", "allowed-tools: [Grep, Read]", undefined],
    ["allowed-tools: Bash", "allowed-tools: Bash(git:*)", undefined],
    ["allowed-tools: Bash(git:*)", "allowed-tools: Bash(git add *)", undefined],
  ])("from %j to %j adds %s", async (before, after, evidence) => {
    const { skills } = await scanned(roses({}, after), { since: roses({}, before) });
    expect(skills[0]?.findings).toMatchObject(evidence ? [{ rule: "widened-tools", line: 4, evidence }] : []);
  });

  test("reports a command's widened tools too", async () => {
    const command = (tools: string): string => roses({ "commands/a.md": `---\nallowed-tools: ${tools}\n---\nGo.` });
    expect((await scanned(command("Bash"), { since: command("Read"), failOn: "review" })).status).toBe(1);
  });
});

describe("a baseline", () => {
  const holding = (text: string): string => join(folderWith({ "b.json": text }), "b.json");

  test("accepts an unread file by its hash, and can be written again", async () => {
    const [dir, baseline] = [roses({ "roses/tool": program(1) }), holding("")];
    for (const _ of range(2)) expect((await scanned(dir, { writeBaseline: baseline })).status).toBe(0);
    expect(readFileSync(baseline, "utf8")).toContain(sha256(program(1)));
    expect(await scanned(dir, { baseline })).toMatchObject({ status: 0, skipped: { accepted: 1 } });
    writeFileSync(join(dir, "roses/tool"), program(2));
    expect((await scanned(dir, { baseline })).status).toBe(3);
  });

  test.each(["# Notes\n", '{"name": "a"}', '{"formatVersion": 3, "accepted": []}'])(
    "never replaces %j",
    async (text) => {
      const writeBaseline = holding(text);
      await expect(scanned(roses(), { writeBaseline })).rejects.toThrow("replaces only a baseline");
      expect(readFileSync(writeBaseline, "utf8")).toBe(text);
    },
  );

  test.each([
    ['{\n"formatVersion": 1,\n"accepted": [\n{"skill": "a", "fingerprint": "b"},\n]\n}', /:5: .*invalid JSON/],
    ['{\n"formatVersion": 1,\n<<<<<<< HEAD\n"accepted": []\n}', /:3: .*invalid JSON/],
    ['{\n"formatVersion": 1,\n"accepted": [\n', /:3: .*invalid JSON/],
    ['{\n"formatVersion": 1,\n"accepted": [\n\n{"skill": "a"}]}', /:5: .*accepted.0.fingerprint: .*expected string/],
    ['{\n"formatVersion": 3,\n"accepted": []}', /:2: .*formatVersion/],
    ["[".repeat(1e5), /:1: .*invalid JSON/],
    ["", /:1: .*empty/],
  ])("that is broken names the cause and line (%#)", async (text, message) => {
    await expect(scanned(roses(), { baseline: holding(text) })).rejects.toThrow(message);
  });
});

describe("SARIF", () => {
  interface Result {
    ruleId: string;
    level: string;
    message: { text: string };
    locations: [{ physicalLocation: { artifactLocation: { uri: string }; region: { startLine: number } } }];
    partialFingerprints: { primaryLocationLineHash: string };
  }
  interface Run {
    tool: { driver: { rules: { id: string }[] } };
    invocations: object[];
    results: Result[];
  }
  const runOf = async (path: string | string[]): Promise<Run> =>
    JSON.parse((await printed(path, { format: "sarif" })).output).runs[0];
  const placeOf = ({ locations: [{ physicalLocation: at }] }: Result): string =>
    `${at.artifactLocation.uri}:${at.region.startLine}`;

  test("has all that GitHub reads, on files that exist in the repository", async () => {
    const archive = zipOf([{ name: "a[b].sh", data: `\n${PIPE}` }]);
    const root = roses({
      "roses/a.sh": `${PIPE}\n${PIPE}`,
      "roses/tests/b.sh": PIPE,
      "roses/z": program(1),
      "x/a.zip": archive,
    });
    mkdirSync(join(root, ".git"));
    const { tool, invocations, results } = await runOf([join(root, "roses"), join(root, "x/a.zip")]);
    expect(results.map(placeOf)).toEqual([
      "roses/a.sh:1",
      "roses/a.sh:2",
      "roses/tests/b.sh:1",
      "roses/z:1",
      "x/a.zip:1",
    ]);
    expect(results.at(-1)?.message.text).toContain("in `a?b?.sh`, line 2");
    expect(invocations).toMatchObject([{ executionSuccessful: true }]);
    expect(new Set(results.map((result) => result.partialFingerprints.primaryLocationLineHash)).size).toBe(5);
    const text = { text: expect.stringMatching(/\w/) };
    for (const { ruleId, level } of results)
      expect(tool.driver.rules.find(({ id }) => id === ruleId)).toMatchObject({
        fullDescription: text,
        help: text,
        properties: { "security-severity": level === "error" ? "8.0" : "5.0" },
      });
  });

  test("keeps a fingerprint when its line moves", async () => {
    const [a, b] = [await runOf(roses({ "roses/a.sh": PIPE })), await runOf(roses({ "roses/a.sh": `\n${PIPE}` }))];
    expect(b.results).toMatchObject([{ partialFingerprints: a.results[0]?.partialFingerprints }]);
  });

  test("holds the 25,000 gravest results, and says how many it leaves out", async () => {
    const { results, invocations } = await runOf(
      roses({ "roses/a.sh": "iptables -F\n".repeat(25_001), "roses/z.sh": PIPE }),
    );
    expect([results.length, results[0]?.level]).toEqual([25_000, "error"]);
    // Both files are also past the limit on effects, and so not judged.
    expect(JSON.stringify(invocations)).toContain("4 results are left out");
  }, 60_000);
});
