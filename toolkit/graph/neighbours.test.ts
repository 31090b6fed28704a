import { expect, test, vi } from "vitest";
import { centroid } from "../../core/models/vectors.ts";
import { range } from "../../core/util/collections.ts";
import { seeded } from "../../core/util/random.ts";
import { nearNeighbours } from "./neighbours.ts";

const counter = vi.hoisted(() => ({ dots: 0 }));
vi.mock("../../core/models/vectors.ts", async (original) => {
  const real = await original<typeof import("../../core/models/vectors.ts")>();
  const dot = (a: Float32Array, b: Float32Array) => {
    counter.dots++;
    return real.dot(a, b);
  };
  return { ...real, dot };
});

test.each([0, 5])("ten times the vectors, of spread %d, take under twelve times the comparisons", (spread) => {
  const random = seeded("vectors");
  const [few = 0, many = 0] = [380, 3800].map((count) => {
    counter.dots = 0;
    const vectors = range(count).map(() => centroid([Float32Array.from(range(8), () => 1 + spread * random.next())]));
    const lists = nearNeighbours(vectors, 10);
    expect(lists.every((list, own) => list.length === 10 && list.every(({ position }) => position !== own))).toBe(true);
    return counter.dots;
  });
  expect(many / few).toBeLessThan(12);
});
