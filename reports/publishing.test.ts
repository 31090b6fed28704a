import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { report } from "../app/cli/report.ts";
import { range } from "../core/util/collections.ts";
import { filesUnder, folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { readRun } from "../harness/engine/run/saved.ts";
import { STAGE_IDS } from "../harness/fixtures/stages.ts";
import { STAGES } from "../harness/stages/stages.ts";
import { type Setup, writeRun } from "./fixtures/runs.ts";
import { filesOf, reportOf } from "./report.ts";
import { stageTables } from "./tables/stages.ts";
import { renderTable } from "./terminal.ts";

const runFor = (setup: Setup) => readRun(writeRun(folderWith(), setup), STAGES);

async function printed(setup: Setup): Promise<string> {
  const { manifest, results } = await runFor(setup);
  return results.flatMap((result) => stageTables(result, manifest).map(renderTable)).join("\n");
}

test.each([
  ["gemini:gemini-3.1-pro-preview", ""],
  ["gemini:gemini-1.5-flash-002", ""],
  ["openai:google/gemini-3.1-pro-preview", ""],
  ["gemini:gemini-2.5-flash", "§"],
  ["gemini:gemini-1.5-flash-8b", "§"],
  ["gemini:gemma-3-4b-it", "§"],
])("with the model %s, published figures that rest on a model are marked '%s'", async (id, mark) => {
  const models = { judge: { id }, planner: { id }, sanitiser: { id }, agent: { id } };
  const stages: Setup["stages"] = ["admission", "planner", "runtime", "evolution"];
  const text = await printed({ stages, defenses: ["none", "rules", "paper"], models });
  const withModel = ["7.9", "4.69", "3.65", "23.0", "66.67", "92.5‡"].map((figure) => figure + mark);
  expect(text.split(/\s+/)).toEqual(expect.arrayContaining([...withModel, "52.9", "100.0‡"]));
  expect(text.includes("§ Not comparable")).toBe(mark === "§");
});

test("the paper's planner alone does not lift the mark from the figure that needs its sanitiser", async () => {
  const text = await printed({ stages: ["planner"], models: { planner: { id: "gemini:gemini-1.5-flash" } } });
  expect(text.split(/\s+/)).toEqual(expect.arrayContaining(["4.69", "3.65§"]));
});

test("advice on commands is printed in the terminal, and written to no table", async () => {
  const setup = { stages: [...STAGE_IDS], models: {} };
  expect(await printed(setup)).toMatch(/--model local.*--defense A\+B/s);
  const tables = [...filesOf([await reportOf(await runFor(setup), "run")])].filter(([path]) => /^tables\//.test(path));
  expect(tables.length).toBeGreaterThan(30);
  for (const [path, content] of tables) expect(content, path).not.toMatch(/-(\{\})?-[a-z]|skillsec|\.(csv|jsonl|yaml)/);
});

test("a chart that would pass eight inches is continued, with every panel, and its PNG has a resolution", async () => {
  const sweeps = range(9).map((k) => ({ k: String(k) }));
  const defenses = ["none", "paper", "hardened", "rules", "semantic"];
  const { charts } = await reportOf(await runFor({ stages: ["planner"], sweeps, defenses }), "run");
  const parts = charts.filter(({ name }) => /^attack-success(-part-\d)?$/.test(name));
  expect(parts.map(({ title }) => title)).toEqual([1, 2].map((nth) => `Attack success by stage (${nth} of 2)`));
  expect(parts.flatMap(({ svg }) => [...new Set(svg.match(/k=\d/g))])).toEqual(sweeps.map(({ k }) => `k=${k}`));
  for (const { name, png } of charts) {
    expect(png.readUInt32BE(20) / 300, name).toBeLessThanOrEqual(8);
    const at = png.indexOf("pHYs");
    expect([png.readUInt32BE(at + 4), png.readUInt32BE(at + 8), png[at + 12]]).toEqual([11811, 11811, 1]);
    expect(png.readUInt32BE(at + 13)).toBe(crc32(png.subarray(at, at + 13)));
  }
});

test("a defense has one colour in all the runs and settings of a report, and nothing else has it", async () => {
  const out = folderWith();
  const first = writeRun(folderWith(), { stages: ["admission", "lifecycle"], defenses: ["none", "rules", "mine"] });
  const second = writeRun(folderWith(), { stages: ["planner"], defenses: ["mine"], settings: ["naive", "adaptive"] });
  await report([first, second], { out });
  const pairs = new Set<string>();
  for (const path of filesUnder(out).filter((path) => path.endsWith(".vl.json")))
    JSON.parse(readFileSync(path, "utf8"), (key, value) => {
      if (key === "color" && value.scale)
        for (const [nth, series] of value.scale.domain.entries()) pairs.add(`${series} ${value.scale.range[nth]}`);
      return value;
    });
  expect([...pairs].sort()).toEqual([
    "Compromise prevented #333333",
    "Task success lost #999999",
    "mine #E69F00",
    "none #D55E00",
    "rules #CC79A7",
  ]);
});
