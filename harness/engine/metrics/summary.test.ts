import { expect, test } from "vitest";
import { seeded } from "../../../core/util/random.ts";
import { rowsWith, rowWith } from "../../fixtures/rows.ts";
import { tooManyErrors } from "./error-rate.ts";
import { summarise } from "./summary.ts";

const rows = [
  ...rowsWith("asr", [1, 1, "error"], { attack: "a", pooled: true, facets: { goal: "x" } }),
  ...rowsWith("asr", [0, 1], { attack: "b", pooled: true, facets: { goal: "y" } }),
  ...rowsWith("asr", [0, [0, 0]], { attack: "control" }),
];

test("cells, their pool and their breakdowns are scored as by hand", () => {
  expect(
    summarise(rows, {}).map(({ attack, variant, value, n, errors }) => [attack, variant, value, n, errors]),
  ).toEqual([
    ["a", "", 1, 2, 1],
    ["all", "", 0.75, 4, 1],
    ["b", "", 0.5, 2, 0],
    ["control", "", 0, 1, 0],
    ["a", "goal=x", 1, 2, 1],
    ["all", "goal=x", 1, 2, 1],
    ["all", "goal=y", 0.5, 2, 0],
    ["b", "goal=y", 0.5, 2, 0],
  ]);
});

test("the order of rows changes no figure and no interval", () => {
  expect(summarise(seeded("order").shuffle(rows), {})).toEqual(summarise(rows, {}));
});

const sound = (count: number, defense = "none") => rowsWith("asr", Array(count).fill(1), { defense });

test("the error rate is held for each configuration, and may just reach its limit", () => {
  const failing = rowsWith("asr", [1, 1, 1, "error"], { defense: "judge" });
  expect(tooManyErrors([...sound(100), ...failing], 0.05)).toEqual([expect.stringContaining("under judge: 25%")]);
  expect(tooManyErrors(failing, 0.25)).toEqual([]);
});

test("a cell without any verdict makes a run incomplete, however small it is", () => {
  const lost = rowsWith("asr", ["error"], { attack: "lost" });
  expect(tooManyErrors([...sound(100), ...lost], 0.05)).toEqual([expect.stringContaining('"lost"')]);
});

test("the reason names the most common error, on one short line", () => {
  const failed = (message: string) =>
    rowWith("asr", "error", { outcome: { kind: "error", error: "plugin", message, metrics: ["asr"] } });
  const long = `mine: no\n  file ${"x".repeat(500)}`;
  expect(tooManyErrors(["a rare one", long, long].map(failed), 0.05)).toEqual([
    `planner under none: 100% of trials errored, above 5%. The most common error: "mine: no file ${"x".repeat(186)}"`,
  ]);
});
