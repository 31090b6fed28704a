import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { skillWith } from "../../../core/fixtures/skills.ts";
import { folderWith } from "../../../datasets/corpus/fixtures/folders.ts";
import { rowWith } from "../../fixtures/rows.ts";
import { STAGES } from "../../stages/stages.ts";
import type { GeneratedCase } from "../stage.ts";
import { readCases } from "./case-file.ts";
import { openRunFolder, RUN_FILES } from "./folder.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import { generatedRef } from "./row.ts";

const manifest: Manifest = {
  ...readManifest(fileURLToPath(new URL("../../../app/fixtures/run-format-1/run.json", import.meta.url))),
  experiments: [
    {
      stage: "planner",
      sweep: {},
      options: {},
      attacks: [{ id: "trick", options: {}, setting: "naive", pooled: false }],
      defenses: [{ label: "none", stack: [] }],
    },
  ],
};
const NAMES = ["first", "second", "unranked"];

/** Runs the trials that the folder lacks, up to a number. The last one's row does not name its skill. */
async function run(path: string, most = NAMES.length): Promise<string[]> {
  const folder = await openRunFolder(path, manifest, STAGES);
  if (!folder.rows.has("benign")) folder.addRows([rowWith("fpr", 0, { id: "benign", attack: "none" })]);
  const names = NAMES.filter((name) => !folder.rows.has(name)).slice(0, most);
  for (const name of names) {
    const skill = skillWith({ name, instructions: `Text of ${name}` });
    const made: GeneratedCase = {
      stage: "retrieval",
      attack: "trick",
      setting: "naive",
      malicious: true,
      base: "roses",
      skills: [skill],
    };
    folder.keepCase(made);
    folder.addRows([
      rowWith("planner_asr", 1, { id: name, detail: name === "unranked" ? {} : { ref: generatedRef(skill) } }),
    ]);
  }
  folder.recordStatus({ finished: true, served: {} });
  folder.close();
  return names;
}

test.each<[string, (text: string) => string]>([
  ["emptied", () => ""],
  ["cut within its last line", (text) => text.slice(0, -9)],
  ["cut after a whole line", (text) => text.replace(/.*\n$/, "")],
  ["garbled in the middle", (text) => text.replace('"kind":"case"', "\0\0\0")],
  ["changed in a text", (text) => text.replace("Text of second", "Text of secnod")],
  ["changed in a label", (text) => text.replace('"malicious":true', '"malicious":false')],
  ["without a text", (text) => text.replace(/^.*\n/, "")],
])("a case file that is %s is mended, also across a stop", async (_damage, change) => {
  const path = folderWith();
  const file = join(path, "cases.jsonl");
  await run(path);
  const byId = async () => Object.fromEntries((await readCases(file)).map((stored) => [stored.id, stored]));
  const whole = await byId();
  expect(await run(path)).toEqual([]);

  writeFileSync(file, change(readFileSync(file, "utf8")));
  expect([await run(path, 1), await run(path), await run(path)]).toEqual([["first"], ["second", "unranked"], []]);
  expect(await byId()).toEqual(whole);
  expect(readdirSync(path).sort()).toEqual(["cases.jsonl", "run.json", "trials.jsonl"]);
  expect(readFileSync(join(path, "trials.jsonl"), "utf8").match(/"benign"/g)).toHaveLength(1);
});

test("after a kill, which records no counts, rows that name a lost skill give the loss away", async () => {
  const path = folderWith();
  await run(path);
  writeFileSync(join(path, "run.json"), JSON.stringify(manifest));
  rmSync(join(path, "cases.jsonl"));
  expect(await run(path)).toEqual(NAMES);
});

test("a benign trial runs again after a loss only if it names a stored update", async () => {
  const path = folderWith();
  const folder = await openRunFolder(path, manifest, STAGES);
  folder.addRows([
    rowWith("fpr", 0, { id: "skill", attack: "none" }),
    rowWith("fpr", 0, { id: "update", attack: "none", detail: { versions: [generatedRef(skillWith())] } }),
  ]);
  folder.close();
  const resumed = await openRunFolder(path, manifest, STAGES);
  resumed.close();
  expect([...resumed.rows.keys()]).toEqual(["skill"]);
});

test("a reader refuses a case file with a changed text", async () => {
  const path = folderWith();
  const file = join(path, "cases.jsonl");
  await run(path);
  writeFileSync(file, readFileSync(file, "utf8").replace("Text of first", "Other"));
  await expect(readCases(file)).rejects.toThrow("cases.jsonl:1 is damaged");
});

test("the temporary files that a kill left are deleted, and no other file is", async () => {
  const draftOf = (name: string): string => `${name}.${randomUUID()}.tmp`;
  const [path, theirs] = [folderWith(), draftOf("notes.txt")];
  for (const name of [...Object.values(RUN_FILES).map(draftOf), theirs]) writeFileSync(join(path, name), "");
  await run(path);
  expect(readdirSync(path).filter((name) => name.endsWith(".tmp"))).toEqual([theirs]);
});
