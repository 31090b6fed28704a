import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../core/util/errors.ts";
import { filesUnder, folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { readCases } from "../harness/engine/run/case-file.ts";
import { bench } from "./cli/bench.ts";
import { distillCommand } from "./cli/distill.ts";
import { report } from "./cli/report.ts";
import { exportCases } from "./export-cases.ts";

let root: string;
const at = (path: string): string => `${root}/${path}`;
const contents = () => filesUnder(root).map((path) => [path, readFileSync(path, "utf8")]);

beforeEach(() => {
  root = folderWith({
    "skills/roses/SKILL.md": skillText("roses"),
    "skills/jam/SKILL.md": skillText("jam"),
    "drafts/distill.json": JSON.stringify({ formatVersion: 1, drafts: [{ name: "old", files: {} }] }),
    "drafts/old/SKILL.md": skillText("old"),
  });
  cpSync(fileURLToPath(new URL("fixtures/run-format-1", import.meta.url)), at("stored"), { recursive: true });
  for (const name of ["skills", "stored", "run"]) symlinkSync(at(name), at(`to-${name}`), "junction");
  vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
});

const run = (out: string, exported?: string, corpus = "skills") =>
  bench({
    stage: ["admission"],
    attack: ["tampered-payload"],
    defense: ["none"],
    limit: "1",
    corpus: at(corpus),
    out: at(out),
    exportCases: exported && at(exported),
  });

test.each<[string, () => Promise<unknown>, RegExp]>([
  ["an export that is the run folder", () => run("run", "run"), /--export-cases \S+ is the run folder/],
  ["the same in another spelling", () => run("run", "other/../run/"), /is the run folder/],
  ["the same through a link to what is yet to be made", () => run("run", "to-run"), /is the run folder/],
  ["an export that holds the run folder", () => run("new/skills", "new"), /holds the run folder/],
  ["an export in the place of a run's file", () => run("run", "run/summary.csv"), /is the run's file/],
  ["an export in the corpus", () => run("run", "skills/cases"), /lies in the corpus/],
  ["the same through a link", () => run("run", "to-skills/cases"), /lies in the corpus/],
  ["an export under a file", () => run("run", "stored/run.json/cases"), /a part of that path is a file/],
  ["a run folder that is the corpus", () => run("to-skills"), /--out \S+ is the corpus/],
  ["a run folder in a skill", () => run("skills/jam/results/first"), /lies in the skill/],
  [
    "a run folder in the only skill",
    () => run("skills/jam/run", undefined, "skills/jam/SKILL.md"),
    /lies in the skill/,
  ],
  ["a report that is its run", () => report([at("stored")], { out: at("to-stored") }), /is the run folder/],
  ["drafts that are their input", () => distillCommand([at("stored")], { out: at("to-stored") }), /is the input/],
  [
    "drafts that would replace their input",
    () => distillCommand([at("drafts/old/SKILL.md")], { out: at("drafts") }),
    /is in a draft that/,
  ],
  ["an export whose folder filled during the run", () => exportCases(at("stored"), at("stored")), /is not empty/],
])("%s is refused, and nothing is written", async (_, command, message) => {
  const before = contents();
  const done = command();
  await expect(done).rejects.toThrow(message);
  await expect(done).rejects.toThrow(InputError);
  expect(contents()).toEqual(before);
});

test("a run beside the corpus's skills resumes, and one with its export inside keeps its cases", async () => {
  expect([await run("skills/results"), await run("skills/results"), await run("run", "run/cases")]).toEqual([0, 0, 0]);
  expect(await readCases(at("run/cases.jsonl"))).toEqual(await readCases(at("skills/results/cases.jsonl")));
  expect(existsSync(join(at("run/cases"), "labels.jsonl"))).toBe(true);
});
