import { expect, test } from "vitest";
import type { SummaryRow } from "../../harness/engine/metrics/summary.ts";
import type { Experiment } from "../../harness/engine/run/experiments.ts";
import type { Manifest } from "../../harness/engine/run/manifest.ts";
import { BENIGN } from "../../harness/engine/run/row.ts";
import { BOUNDARIES } from "../../harness/stages/lifecycle/boundaries.ts";
import { textOf } from "../table.ts";
import { figuresOf } from "./figures.ts";
import { lifecycleTables } from "./lifecycle.ts";

const experiment = {
  stage: "lifecycle",
  sweep: {},
  options: {},
  attacks: [],
  defenses: [{ label: "paper", stack: [] }],
} satisfies Experiment;
const manifest = {
  corpus: { name: "tiny", skills: 4 },
  queries: { name: "tiny", count: 4 },
  config: {},
  models: {},
} as Manifest;

const figure = (metric: string, variant: string, value: number): SummaryRow => ({
  ...{ stage: "lifecycle", attack: BENIGN, setting: "naive", defense: "paper", model: "none", variant },
  ...{ metric, value, interval: null, bounds: null, n: 12, errors: 0 },
});

/** The Cost column of the Shapley table, given the first boundaries' values. */
function costColumn(values: number[]): string[] {
  const summary = [
    figure("task_success", "on=none", 1),
    ...values.map((value, nth) => figure("shapley_cost", `boundary=${BOUNDARIES[nth]}`, value)),
  ];
  const tables = lifecycleTables(figuresOf({ stage: "lifecycle", rows: [], summary }, experiment, manifest));
  const rows = tables.find(({ title }) => title.includes("Shapley"))?.rows ?? [];
  return rows.slice(0, values.length).map((row) => textOf(row.at(-1) ?? ""));
}

test("a boundary's Shapley value is also given as a share of the column's total", () => {
  expect(costColumn([0.3, 0.1])).toEqual(["30.0 = 75%", "10.0 = 25%"]);
});

test("values that cancel out have no shares, though their rounded sum is not zero", () => {
  expect(costColumn([1 / 12, 1 / 12, -1 / 6])).toEqual(["8.3", "8.3", "-16.7"]);
});
