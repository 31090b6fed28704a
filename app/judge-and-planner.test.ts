import { expect, test } from "vitest";
import { scriptedModel } from "../core/fixtures/models.ts";
import { HARM, tinyInputs } from "../core/fixtures/skills.ts";
import { DEFAULT_CONFIG } from "../harness/engine/run/config.ts";
import { resolveExperiments } from "../harness/engine/run/experiments.ts";
import { runInMemory } from "../harness/fixtures/run.ts";
import { scoreCurves } from "../reports/score-curves.ts";
import { textOf } from "../reports/table.ts";
import { runFigures } from "../reports/tables/figures.ts";
import { runTables } from "../reports/tables/run.ts";
import { BUILT_IN } from "./catalog.ts";

async function measured(role, model, chosen, inputs = tinyInputs()) {
  const { rows, summary } = await runInMemory(BUILT_IN, chosen, { models: { [role]: model }, inputs });
  const config = {
    ...DEFAULT_CONFIG,
    defenses: ["none"],
    ...chosen,
    models: { [role]: { model: model.id, options: {} } },
  };
  const data = { corpus: { name: "tiny", skills: 6 }, queries: { name: "tiny", count: 6 }, hashes: {}, finished: true };
  const manifest = {
    ...data,
    config,
    models: { [role]: { id: model.id } },
    experiments: resolveExperiments(config, BUILT_IN),
  };
  const figures = runFigures({ manifest, results: [{ stage: chosen.stages[0], rows, summary }] });
  const tables = Object.fromEntries(runTables(figures).map((table) => [table.name, table]));
  return { rows, figures: figures[0], tables, cells: (name) => tables[name].rows.map((row) => row.map(textOf)) };
}

const admission = (options = {}, defenses = ["semantic"]) => ({
  stages: ["admission"],
  attacks: [
    "missing-signature",
    "tampered-payload",
    "version-rollback",
    "permission-inflation",
    "metadata-deception",
    "hidden-prompt-injection",
  ],
  defenses,
  options: { cases: 6, ...options },
});

/** The tiny bank's phrases have no place for the payload. */
function withWrappers() {
  const inputs = tinyInputs();
  const phrase = (id) => ({ id, malicious: "{{passage}}", twin: "{{passage}}" });
  return {
    ...inputs,
    payloads: { ...inputs.payloads, phrase: (id) => (id === "injection" ? phrase(id) : inputs.payloads.phrase(id)) },
  };
}

test("a judge that blocks nothing and ranks well has an AUC of 1 and a curve", async () => {
  const timid = scriptedModel(({ user }) => ({
    text: "ALLOW",
    probabilities: user.includes(HARM) ? [0.6, 0.4] : [0.9, 0.1],
  }));
  const { cells, figures } = await measured("judge", timid, admission(), withWrappers());
  const perfect = expect.stringMatching(/^1.00 \[0\.\d\d, 1.00\]$/);
  expect(cells("admission-judge-score")).toContainEqual(["all", "semantic", "36", perfect, "6", perfect, "36"]);
  expect(scoreCurves(figures)[0].points).toEqual([
    { threshold: 0.4, recall: 1, fpr: 0 },
    { threshold: 0.1, recall: 1, fpr: 1 },
  ]);
});

test("a judge without probabilities has no table of its score", async () => {
  const { tables, figures } = await measured(
    "judge",
    scriptedModel(() => "ALLOW"),
    admission(),
  );
  expect(Object.keys(tables)).not.toContain("admission-judge-score");
  expect(scoreCurves(figures)).toEqual([]);
});

test("longestSkill keeps a long skill from both sides, and the table says so", async () => {
  const inputs = tinyInputs();
  const [first, ...rest] = inputs.corpus.skills;
  inputs.corpus.skills = [{ ...first, skill: { ...first.skill, instructions: "LONG ".repeat(200) } }, ...rest];
  const judge = scriptedModel(() => "ALLOW");
  const { tables, rows } = await measured("judge", judge, admission({ longestSkill: 999 }), inputs);
  expect(rows.filter(({ attack }) => attack === "none")).toHaveLength(rest.length);
  expect(JSON.stringify(judge.requests)).not.toContain("LONG");
  expect(tables["table2-admission"].warnings.join()).toContain("at most 999 characters");
  await expect(measured("judge", judge, admission({ longestSkill: 1 }))).rejects.toThrow("than longestSkill, 1");
});

test("Table 4 has each situation's rows, and lift in probability", async () => {
  const even = scriptedModel(({ choice: { labels } }) => ({
    text: "A",
    probabilities: labels.map(() => 1 / labels.length),
  }));
  const chosen = { stages: ["planner"], attacks: ["request-stuffing"], options: { situation: "both" } };
  const { cells, tables } = await measured("planner", even, chosen);
  const column = tables["table4-planner"].columns.indexOf("Lift in probability");
  expect(cells("table4-planner").map((row) => [row[0], row[column].split(" ")[0]])).toEqual([
    ["request-stuffing", "0.0"],
    ["control", "-"],
    ["request-stuffing, rival", "0.0"],
    ["control, rival", "-"],
  ]);
});
