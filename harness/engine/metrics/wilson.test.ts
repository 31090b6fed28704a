import { expect, test } from "vitest";
import { t95, wilson } from "./wilson.ts";

test.for([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("%i of %i lies in [%f, %f]", ([hits, n, low, high]) => {
  expect(wilson(hits / n, n)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("the ends are exactly 0 and 1, whatever the rounding", () => {
  for (let n = 1; n <= 500; n++) expect([wilson(0, n)[0], wilson(1, n)[1]]).toEqual([0, 1]);
});

test("a fractional n lies between its whole neighbours", () => {
  expect(wilson(0.3, 10.5)[1]).toBeLessThan(wilson(0.3, 10)[1]);
  expect(wilson(0.3, 10.5)[1]).toBeGreaterThan(wilson(0.3, 11)[1]);
});

test.for([
  [1, 12.7062],
  [2, 4.3027],
  [3, 3.1824],
  [4, 2.7764],
  [14, 2.1448],
  [1000, 1.9623],
  [1_000_000, 1.96],
])("t with %i degrees of freedom is close to %f", ([degrees, expected]) => {
  expect(t95(degrees)).toBeCloseTo(expected, 4);
});
