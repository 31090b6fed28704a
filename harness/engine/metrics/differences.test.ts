import { expect, test } from "vitest";
import { EVERY_METRIC, rowsWith } from "../../fixtures/rows.ts";
import type { TrialRow } from "../run/row.ts";
import { pairedDifferences } from "./differences.ts";
import { pairRows } from "./pairs.ts";

const between = (before: TrialRow[], after: TrialRow[]) =>
  pairedDifferences(pairRows(before, after).pairs, EVERY_METRIC);

test("flips that cancel out are still counted, each way", () => {
  const [difference] = between(rowsWith("mar", [1, 0, 1, 0]), rowsWith("mar", [0, 1, 1, 0]));
  expect(difference).toMatchObject({ change: { value: 0, n: 4 }, better: [{ case: "0" }], worse: [{ case: "1" }] });
});

test("a pair with an error on either side is outside all three figures, and widens the bounds", () => {
  const [difference] = between(rowsWith("mar", [1, 1, "error", 0]), rowsWith("mar", [0, 1, 0, "error"]));
  expect(difference).toMatchObject({
    before: { value: 1 },
    after: { value: 0.5 },
    change: { value: -0.5, n: 2, errors: 2, bounds: [-0.75, 0.25] },
  });
});

test("rows pair whatever their marks, model and order", () => {
  const before = rowsWith("asr", [1, 0, 1, 1, 0]);
  const after = rowsWith("asr", [0, 0, 1, 0, 1], { variant: "permissions=inferred", model: "judge=x" });
  expect(between(before, after)).toMatchObject([{ variant: "", change: { value: -0.2, n: 5 } }]);
  expect(between(before.toReversed(), after.toReversed())).toEqual(between(before, after));
});

test("less work done is worse, and a rate inside a trial keeps its weight", () => {
  const benign = { attack: "none" };
  expect(between(rowsWith("task_success", [1], benign), rowsWith("task_success", [0], benign))).toMatchObject([
    { better: [], worse: [{ case: "0" }] },
  ]);
  const [dropped] = between(
    rowsWith(
      "fpr",
      [
        [0, 5],
        [0, 0],
      ],
      benign,
    ),
    rowsWith(
      "fpr",
      [
        [2, 5],
        [0, 0],
      ],
      benign,
    ),
  );
  expect(dropped?.change).toMatchObject({ value: 0.4, n: 5, errors: 0 });
});

test("the pool holds only attacks that are pooled on both sides", () => {
  const attacks = (pooled: boolean) =>
    between(rowsWith("mar", [1], { pooled }), rowsWith("mar", [0], { pooled: true })).map(({ attack }) => attack);
  expect([attacks(true), attacks(false)]).toEqual([["trick", "all"], ["trick"]]);
});
