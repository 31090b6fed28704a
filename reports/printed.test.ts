import { expect, test } from "vitest";
import { BUILT_IN } from "../app/catalog.ts";
import { scriptedModel } from "../core/fixtures/models.ts";
import { DEFAULT_CONFIG } from "../harness/engine/run/config.ts";
import { resolveExperiments } from "../harness/engine/run/experiments.ts";
import { runInMemory } from "../harness/fixtures/run.ts";
import { tablesIn } from "./printed.ts";
import { textOf } from "./table.ts";
import { stageTables } from "./tables/stages.ts";

async function shortTables(stage, chosen, catalog = BUILT_IN, models = {}) {
  const config = { ...DEFAULT_CONFIG, stages: [stage], defenses: ["none"], limit: 1, ...chosen };
  const { rows, summary } = await runInMemory(catalog, config, { models });
  const manifest = { experiments: resolveExperiments(config, catalog), config, models, corpus: {}, queries: {} };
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

test("a model that ran as the agent has its own table, beside the scripted one", async () => {
  const chosen = { attacks: ["unauthorised-tool-call"], models: { agent: { model: "local", options: {} } } };
  const agent = scriptedModel(() => '{"tool": "finish"}', 100_000);
  const [scripted, own] = await shortTables("runtime", chosen, BUILT_IN, { agent });
  expect(scripted.warnings.join()).toContain("A scripted agent obeyed every skill");
  expect(textOf(own.rows[0][own.columns.indexOf("Unable %")])).toMatch(/^100\.0/);
});

test("the table by attack says why trials errored, and has the main table's warnings", async () => {
  const generate = () => Promise.reject(new Error("a typo"));
  const attacks = [...BUILT_IN.attacks, { id: "mine", stage: "admission", description: "", generate }];
  const [table] = await shortTables("admission", { attacks: ["mine"], defenses: ["paper"] }, { ...BUILT_IN, attacks });
  expect(table.notes.join()).toContain("a typo");
  expect(table.warnings.join()).toContain("paper ran its rules and no judge");
});
