import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { type ScanOptions, scan } from "../index.ts";
import { PIPE } from "../scanner/fixtures/bytes.ts";
import { printed } from "../scanner/fixtures/run.ts";

const skills = (): string =>
  folderWith({ "roses/SKILL.md": skillText("roses"), "roses/a.sh": PIPE, "tulips/SKILL.md": skillText("tulips") });
const verdicts = async (path: string, options?: ScanOptions): Promise<string[]> =>
  (await scan(path, options)).skills.map(({ verdict }) => verdict);

test("scan gives what the command prints as JSON", async () => {
  const paths = [skills(), skills()];
  expect(await scan(paths)).toStrictEqual(JSON.parse((await printed(paths, { format: "json" })).output));
  expect(await verdicts(skills())).toEqual(["block", "pass"]);
});

test("scan leaves out what an older version or a baseline has", async () => {
  const baseline = join(folderWith(), "accepted.json");
  await printed(skills(), { writeBaseline: baseline });
  expect(await verdicts(skills(), { baseline })).toEqual(["pass", "pass"]);
  expect(await verdicts(skills(), { since: skills() })).toEqual(["pass", "pass"]);
});

test("scan rejects bad input, which must not look like a clean result", async () => {
  await expect(scan([])).rejects.toThrow("paths");
  await expect(scan(folderWith())).rejects.toThrow("No skills found");
  await expect(scan(skills(), { embedding: true } as ScanOptions)).rejects.toThrow('"embedding"');
  await expect(scan(skills(), { model: "planner=local" })).rejects.toThrow("judge");
}, 60_000);
