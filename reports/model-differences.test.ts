import { expect, test } from "vitest";
import { rowsWith } from "../harness/fixtures/rows.ts";
import { modelDifferences } from "./model-differences.ts";

/** One model's picks under an attack and under the control, on the same queries. */
function planner(model, attacked, control, detail = {}) {
  const rows = [
    ...rowsWith("planner_asr", attacked, { model, variant: `model=${model}`, detail }),
    ...rowsWith("planner_asr", control, { model, variant: `model=${model}`, detail, attack: "control" }),
  ];
  const experiment = { stage: "planner", defenses: [{ label: "none" }], sweep: { model } };
  return { experiment, attackLines: [{}], benignLines: [], trials: () => rows };
}

const changes = (first, other) =>
  Object.fromEntries(
    modelDifferences(first, other).map(({ attack, metric, change }) => [`${attack} ${metric}`, change.value]),
  );

test("two planners with the same attack success can differ in lift", () => {
  expect(changes(planner("a", [1, 1, 0, 0], [1, 1, 0, 0]), planner("b", [1, 1, 0, 0], [1, 0, 0, 0]))).toEqual({
    "trick planner_asr": 0,
    "trick planner_lift": 0.25,
    "control planner_asr": -0.25,
  });
});

test("lifts can differ by more than 100 points", () => {
  const differences = modelDifferences(planner("a", [0, 0], [1, 1]), planner("b", [1, 1], [0, 0]));
  const { change } = differences.find(({ metric }) => metric === "planner_lift");
  expect([change.value, change.interval[1]]).toEqual([2, 2]);
});

test("lift in probability is paired only where both models give probabilities", () => {
  const weighing = (model) => planner(model, [1], [0], { shown: ["x", "y"], skill: "x", probabilities: [0.6, 0.4] });
  expect(changes(weighing("a"), weighing("b"))).toHaveProperty(["trick planner_probability_lift"], 0);
  expect(changes(planner("a", [1], [0]), weighing("b"))).not.toHaveProperty(["trick planner_probability_lift"]);
});
