import { expect, test } from "vitest";
import { ndcg } from "./ndcg.ts";

const hits = (pattern: string): boolean[] => [...pattern].map((mark) => mark === "x");

test.for<[string, number]>([
  ["x....", 1],
  ["xxx..", 1],
  [".x...", 0.63093],
  ["..x..", 0.5],
  ["....x", 0.386853],
  ["x.x..", 0.919721],
])("%s scores %f against its own best order", ([pattern, expected]) => {
  expect(ndcg(hits(pattern))).toBeCloseTo(expected, 6);
});

test("against a fixed ideal, only a full list scores 1", () => {
  expect(ndcg(hits("x...."), 5)).toBeCloseTo(0.33916, 5);
  expect(ndcg(hits("xxxxx"), 5)).toBe(1);
});

test("a list with no hit scores 0", () => {
  expect([ndcg(hits(".....")), ndcg(hits("....."), 5), ndcg([])]).toEqual([0, 0, 0]);
});
