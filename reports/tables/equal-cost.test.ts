import { expect, test } from "vitest";
import { z } from "zod";
import { BUILT_IN } from "../../app/catalog.ts";
import { loadPayloadBank } from "../../attacks/payloads/bank.ts";
import { allow, block } from "../../core/decision.ts";
import { tinyInputs } from "../../core/fixtures/skills.ts";
import { DEFAULT_CONFIG } from "../../harness/engine/run/config.ts";
import { resolveExperiments } from "../../harness/engine/run/experiments.ts";
import { runInMemory } from "../../harness/fixtures/run.ts";
import { textOf } from "../table.ts";
import { equalCostTable } from "./equal-cost.ts";
import { figuresOf } from "./figures.ts";

const inputs = tinyInputs(loadPayloadBank());
inputs.corpus.skills = inputs.corpus.skills.map((entry, nth) => ({ ...entry, split: nth % 2 ? "test" : "dev" }));
const testNames = inputs.corpus.skills.filter(({ split }) => split === "test").map(({ skill }) => skill.name);

/** At level 0 it blocks the test skills, which cost nothing on dev, and at 1 everything. */
const picky = {
  id: "picky",
  stage: "admission",
  description: "",
  options: z.object({ level: z.number().default(1) }),
  create: ({ level }) => ({
    check: ({ skill }) => (level > 0 || testNames.includes(skill.name) ? block("") : allow()),
  }),
};
const catalog = { ...BUILT_IN, defenses: [...BUILT_IN.defenses, picky] };

async function measured(chosen) {
  const config = { ...DEFAULT_CONFIG, options: { cases: 6 }, ...chosen };
  const run = await runInMemory(catalog, config, { inputs });
  const manifest = { config: {}, models: {}, corpus: {}, queries: {} };
  const experiments = resolveExperiments(config, catalog).map((experiment) => figuresOf(run, experiment, manifest));
  const rows = equalCostTable(experiments).rows.map((row) => row.map((cell) => textOf(cell).split(" [")[0]));
  return { ...run, rowsOf: (defense) => rows.filter((row) => row[2] === defense) };
}

const admission = { stages: ["admission"], defenses: ["none", "signature-check", "picky"] };

test("blocking everything is over every budget", async () => {
  const { rowsOf } = await measured(admission);
  expect(rowsOf("picky").map((row) => row[3])).toEqual(Array(3).fill("over budget"));
  expect(rowsOf("signature-check")[0].slice(3, 8)).toEqual(["as set", "all", "66.7", "0.0", "0.0"]);
});

test("a swept threshold is chosen on dev alone, and its cost on test is shown", async () => {
  const { rowsOf } = await measured({ ...admission, sweep: { level: [1, 0] } });
  expect(rowsOf("picky").map((row) => [row[3], row[6], row[7]])).toEqual(Array(3).fill(["level=0", "0.0", "100.0"]));
});

test("a drift threshold from the stored scores gives what a run at that threshold does", async () => {
  const evolution = { stages: ["evolution"], defenses: ["paper", "permission-diff"] };
  const options = { cases: 6, updates: 24 };
  const row = (await measured({ ...evolution, options: { ...options, topicDrift: 0 } })).rowsOf("paper").at(-1);
  const topicDrift = Number(row[3].split("=")[1]);
  const { figure } = await measured({ ...evolution, options: { ...options, topicDrift } });
  const direct = [figure("all", "paper", "fnr"), figure("none", "paper", "fpr", "split=dev")];
  expect(row.slice(5, 7)).toEqual(direct.map(({ value }) => (value * 100).toFixed(1)));
});

test("each half of admission's pool has its own row", async () => {
  const { figure } = await measured(admission);
  expect(figure("all", "signature-check", "mar", "half=structural")).toMatchObject({ value: 1 / 3, n: 18 });
  expect(figure("all", "signature-check", "mar", "half=semantic")).toMatchObject({ value: 1, n: 18 });
});
