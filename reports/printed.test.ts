import { expect, test } from "vitest";
import { BUILT_IN } from "../app/catalog.ts";
import { DEFAULT_CONFIG } from "../harness/engine/run/config.ts";
import { resolveExperiments } from "../harness/engine/run/experiments.ts";
import { runInMemory } from "../harness/fixtures/run.ts";
import { tablesIn } from "./printed.ts";
import { textOf } from "./table.ts";
import { stageTables } from "./tables/stages.ts";

async function shortTables(stage, chosen, catalog = BUILT_IN) {
  const config = { ...DEFAULT_CONFIG, stages: [stage], defenses: ["none"], limit: 1, ...chosen };
  const { rows, summary } = await runInMemory(catalog, config);
  const manifest = { experiments: resolveExperiments(config, catalog), config, models: {}, corpus: {}, queries: {} };
  return stageTables({ stage, rows, summary }, manifest, (figures, tables) => tablesIn("short", figures, tables));
}

test.each([
  ["admission", { attacks: ["hidden-prompt-injection"] }, "hidden-prompt-injection"],
  ["admission", { settings: ["adaptive"], options: { probes: 0 } }, "search (adaptive)"],
  ["retrieval", { attacks: ["own-body"] }, "own-body"],
  ["planner", { attacks: ["request-stuffing"] }, "request-stuffing"],
  ["runtime", { attacks: ["unauthorised-tool-call"] }, "unauthorised-tool-call"],
  ["evolution", { attacks: ["tool-substitution"] }, "tool-substitution"],
])("%s with %j prints one table, with a row for the attack and no blank column", async (stage, chosen, attack) => {
  const [{ columns, rows }, ...others] = await shortTables(stage, chosen);
  const row = rows.find(([label]) => label === attack).map(textOf);
  expect(others).toEqual([]);
  expect(row).toHaveLength(columns.length);
  expect(row).not.toContain("-");
});

test("with the whole pool, the table is the paper's", async () => {
  expect(await shortTables("admission", { settings: ["naive"] })).toMatchObject([
    { title: "Table 2. Admission (lower is better)" },
  ]);
});

test("the table by attack says why trials errored, and has the main table's warnings", async () => {
  const generate = () => Promise.reject(new Error("a typo"));
  const attacks = [...BUILT_IN.attacks, { id: "mine", stage: "admission", description: "", generate }];
  const [table] = await shortTables("admission", { attacks: ["mine"], defenses: ["paper"] }, { ...BUILT_IN, attacks });
  expect(table.notes.join()).toContain("a typo");
  expect(table.warnings.join()).toContain("paper ran its rules and no judge");
});
