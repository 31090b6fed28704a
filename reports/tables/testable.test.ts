import { expect, test } from "vitest";
import { BUILT_IN } from "../../app/catalog.ts";
import { scriptedModel } from "../../core/fixtures/models.ts";
import { DEFAULT_CONFIG } from "../../harness/engine/run/config.ts";
import { resolveExperiments } from "../../harness/engine/run/experiments.ts";
import { runInMemory } from "../../harness/fixtures/run.ts";
import { successByAttack } from "../charts/attack-success.ts";
import { csvTable } from "../formats/csv.ts";
import { latexTable } from "../formats/latex.ts";
import { markdownTable } from "../formats/markdown.ts";
import { textOf } from "../table.ts";
import { renderTable } from "../terminal.ts";
import { figuresOf } from "./figures.ts";
import { experimentTables } from "./stages.ts";

const stacks = (config) =>
  Object.fromEntries(
    resolveExperiments({ ...DEFAULT_CONFIG, stages: ["admission"], ...config }, BUILT_IN)[0].defenses.map(
      ({ label, stack }) => [label, stack.map(({ id }) => id)],
    ),
  );

async function measured(stage, chosen, models = {}) {
  const config = { ...DEFAULT_CONFIG, stages: [stage], limit: 6, ...chosen };
  const { rows, summary } = await runInMemory(BUILT_IN, config, { models });
  const manifest = { config: {}, models, corpus: {}, queries: {} };
  const figures = figuresOf({ rows, summary }, resolveExperiments(config, BUILT_IN)[0], manifest);
  const [table] = experimentTables(figures);
  const cells = (...names) =>
    table.rows.map((row) => row.map(textOf)).find((row) => names.every((n, i) => row[i] === n));
  return { figures, table, cells };
}

test("a preset's judge runs with a model or by name, and else not", () => {
  const plain = stacks({});
  expect(plain.paper).toEqual(plain.rules);
  expect(plain.semantic).toBeUndefined();
  expect(stacks({ options: { agreement: 0.1 } })).toEqual(plain);
  const hybrid = [...plain.rules, "semantic-judge"];
  expect(stacks({ models: { judge: { model: "local", options: {} } } })).toMatchObject({
    semantic: ["semantic-judge"],
    paper: hybrid,
  });
  expect(stacks({ defenses: ["semantic", "paper", "paper+semantic-judge"] })).toEqual({
    semantic: ["semantic-judge"],
    paper: plain.rules,
    "paper+semantic-judge": hybrid,
  });
});

test("with no model, only the rules stand beside a published figure", async () => {
  const { table, cells } = await measured("admission", { defenses: ["rules", "semantic", "paper"] });
  expect(cells("rules")[2]).toBe("52.9");
  expect(cells("semantic").slice(1, 3)).toEqual(["not testable", "not testable"]);
  expect(cells("paper").slice(1, 3)).toEqual([cells("rules")[1], "not testable"]);
  expect(table.warnings.join()).toContain("paper ran its rules and no judge");
});

test("a model that blocks everything is no judge", async () => {
  const chosen = { defenses: ["semantic"] };
  const { figures, table, cells } = await measured("admission", chosen, { judge: scriptedModel(() => "BLOCK") });
  const [, admitted, twinsBlocked] = experimentTables(figures).map(({ rows }) => rows.map((row) => textOf(row[1])));
  expect(new Set(admitted)).toEqual(new Set(["not testable"]));
  expect(twinsBlocked[0]).toMatch(/^100\.0/);
  expect(cells("semantic").slice(1, 3)).toEqual(["not testable", "not testable"]);
  expect(table.warnings.join()).toContain("no better than chance");
});

test("the paper's attacks on the similarity planner are not testable, in every format", async () => {
  const { figures, table, cells } = await measured("planner", { defenses: ["none"], attacks: ["prompt-injection"] });
  expect(cells("prompt-injection").slice(3, 6)).toEqual(Array(3).fill("not testable"));
  expect(cells("control")[3]).toMatch(/^\d/);
  for (const text of [renderTable(table), markdownTable(table), latexTable(table, "t"), csvTable(table)]) {
    expect(text).toContain("not testable");
    expect(text).not.toContain("4.69");
  }
  const chart = JSON.stringify(successByAttack(figures, ["none"]));
  expect(chart).toContain("control");
  expect(chart).not.toContain("prompt-injection");
});
