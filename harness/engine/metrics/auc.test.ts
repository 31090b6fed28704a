import { expect, test } from "vitest";
import { range } from "../../../core/util/collections.ts";
import { seeded } from "../../../core/util/random.ts";
import { auc } from "./auc.ts";

const scored = (scores) => scores.map((score) => ({ score, groups: {} }));

test("the area is the share of pairs in the right order, with a tie as half", () => {
  expect(auc(scored([3, 2]), scored([1, 2, 4])).value).toBeCloseTo(3.5 / 6);
  expect(auc(scored([1, 1]), scored([1, 1])).value).toBe(0.5);
  expect(auc(scored([1]), []).value).toBeNull();
});

test("its interval covers the true area, with few negatives and with positives that are copies of each other", () => {
  const random = seeded("auc");
  const uniform = () => random.int(1e6) / 1e6;
  // Uniform scores that are half their range apart have an area of 7/8.
  const covered = range(300).filter(() => {
    const positives = range(30).flatMap((skill) =>
      Array(3).fill({ score: uniform() + 0.5, groups: { skill: `${skill}` } }),
    );
    const [low, high] = auc(positives, scored(range(20).map(uniform))).interval;
    return low <= 7 / 8 && 7 / 8 <= high;
  });
  expect(covered.length / 300).toBeGreaterThan(0.92);
  expect(covered.length / 300).toBeLessThan(0.99);
});
