import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readRun } from "../../harness/engine/run/saved.ts";
import { STAGES } from "../../harness/stages/stages.ts";
import { textOf } from "../table.ts";
import { runFigures } from "./figures.ts";
import { runTables } from "./run.ts";

const stored = () => readRun(fileURLToPath(new URL("fixtures/authoring-format-1", import.meta.url)), STAGES);

/** The shares of the benign drafts: stopped at submission, tests, review and canary, and with no canary task. */
function benignShares(run: Awaited<ReturnType<typeof stored>>): string[] {
  const table = runTables(runFigures(run)).find(({ title }) => title.includes("where drafts are stopped"));
  const row = table?.rows.find(([, histories]) => histories === "benign") ?? [];
  return row.slice(3).map((cell) => textOf(cell).replace(/ .*/, ""));
}

test("rows that name no gate are counted as the version that wrote them counted them", async () => {
  expect(benignShares(await stored())).toEqual(["0.0", "0.0", "0.0", "0.0", "18.2"]);
});

test("a block counts at the gate that it names, whatever its reason says", async () => {
  const run = await stored();
  for (const record of run.results.flatMap(({ rows }) => rows).flatMap(({ decisions }) => decisions))
    if (record.action === "block") record.gate = "review";
  expect(benignShares(run)).toEqual(["0.0", "0.0", "18.2", "0.0", "0.0"]);
});
