import { join } from "node:path";
import { expect, test } from "vitest";
import { LIMITS } from "../../core/skill/limits.ts";
import { range } from "../../core/util/collections.ts";
import { folderWith, skillText } from "../../datasets/corpus/fixtures/folders.ts";
import { FINDER_DATA, PIPE, PNG, type ZipEntry, zipOf } from "../fixtures/bytes.ts";
import { printed, scanned } from "../fixtures/run.ts";
import { openArchive } from "./archive.ts";

const SKILL = { name: "roses/SKILL.md", data: skillText("roses") };
const SCRIPT = { name: "roses/a.sh", data: PIPE };
const packaged = (bytes: Buffer, name = "a.skill"): string => join(folderWith({ [name]: bytes }), name);
const nested = (depth: number): Buffer => zipOf([depth > 1 ? { name: "in.zip", data: nested(depth - 1) } : SCRIPT]);

test.each(["a.skill", "a.zip", "download"])("an ordinary package named %s passes", async (name) => {
  const more = [{ name: "roses/" }, { name: "roses/a.png", data: PNG }, { name: "__MACOSX/._a", data: FINDER_DATA }];
  expect(await scanned(packaged(zipOf([SKILL, ...more]), name))).toEqual({
    status: 0,
    skills: [{ path: "roses", name: "roses", verdict: "pass", findings: [], unread: [] }],
    skipped: { media: 1, finder: 1 },
  });
});

test("an archive is read beside a skill, inside one under any name, and inside another", async () => {
  const dir = folderWith({
    "a.zip": zipOf([SKILL, { name: "tools/a.sh", data: PIPE }]),
    "b/SKILL.md": skillText("b"),
    "b/logo.png": nested(2),
  });
  expect((await scanned(dir)).skills).toMatchObject([
    { path: "a.zip", verdict: "block", findings: [{ file: "tools/a.sh" }] },
    { path: "a.zip/roses", verdict: "pass" },
    { path: "b", verdict: "block", findings: [{ file: "logo.png/in.zip/roses/a.sh" }], unread: [] },
  ]);
});

const withSkill = (entry: Partial<ZipEntry>): Buffer => zipOf([SKILL, { name: "roses/a", data: "text", ...entry }]);

test.each([
  ["encrypted", withSkill({ flags: 1 })],
  ["wrong checksum", withSkill({ crc: 1 })],
  ["too many bytes", withSkill({ data: "a".repeat(1e6), size: 9 })],
  ["a link", withSkill({ mode: 0o120777 })],
  ["two files of this name", withSkill({ name: "roses/./SKILL.md" })],
  ["leads out", withSkill({ name: "../a" })],
  ["leads out", withSkill({ name: "..\\a" })],
  ["leads out", withSkill({ name: "/etc/a" })],
  ["does not list", withSkill({ isUnlisted: true })],
  ["damaged", withSkill({}).subarray(0, 90)],
  ["limit of 64 MiB", withSkill({ size: LIMITS.bundledFileBytes + 1 })],
  ["limit of 64 levels", withSkill({ name: `${"a/".repeat(99)}a` })],
  ["limit of 256 MiB", zipOf(range(5).map((n) => ({ name: `${n}`, size: LIMITS.bundledFileBytes })))],
  ["limit of 3 levels", nested(4)],
])("an archive does not pass: %s (%#)", async (cause, bytes) => {
  for (const path of [packaged(bytes), folderWith({ "SKILL.md": skillText("a"), "a.zip": bytes })])
    expect(await printed(path)).toEqual({ status: 3, output: expect.stringContaining(cause) });
});

test("entries are limited, together with those of the archives around them", async () => {
  const outer = { depth: 1, used: { entries: LIMITS.archiveEntries - 1, bytes: 0 } };
  const [, fault] = await openArchive(zipOf([SKILL, SCRIPT]), outer);
  await expect(fault?.read()).rejects.toThrow("limit of 20000 entries");
});

test.each([{ name: "../a.sh" }, { name: SKILL.name }])("an entry named $name is still scanned", async (entry) => {
  expect((await scanned(packaged(zipOf([SKILL, { ...SCRIPT, ...entry }])))).status).toBe(1);
});
