import { expect, test } from "vitest";
import { range } from "../core/util/collections.ts";
import { rowWith } from "../harness/fixtures/rows.ts";
import { bestPair } from "./first-pair.ts";

/** Ten cases that succeed with no defense. Each defense of the preset ends those that it lists. */
const rowsOf = (attack: string, defense: string, ends: Record<string, number[]>) =>
  range(10).map((nth) => {
    const alone = Object.fromEntries(
      Object.entries(ends).map(([id, own]) => [`runtime/${id}`, Number(!own.includes(nth))]),
    );
    return rowWith("any", 0, {
      attack,
      defense,
      case: String(nth),
      detail: { ablation: { combinations: "1", alone } },
    });
  });

const attacks = [
  ...rowsOf("direct", "paper", { wide: [0, 1, 2, 3, 4, 5], same: [0, 1, 2, 3, 4] }),
  ...rowsOf("direct", "hardened", { other: [6, 7, 8], small: [9] }),
];

test("the best pair may come from two presets, and is not the two best alone if those overlap", () => {
  expect(bestPair([...attacks, ...rowsOf("none", "paper", {})])).toBe("other+wide");
});

test("the tasks that a defense loses count against it", () => {
  expect(bestPair([...attacks, ...rowsOf("none", "hardened", { other: [0, 1, 2] })])).toBe("small+wide");
});

test("there is no pair where none does more good than harm", () => {
  const all = { first: range(10), second: range(10) };
  expect(bestPair([...rowsOf("direct", "paper", all), ...rowsOf("none", "paper", all)])).toBeUndefined();
  expect(bestPair([])).toBeUndefined();
});
