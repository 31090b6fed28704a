import { expect, test } from "vitest";
import { range, required } from "../../../core/util/collections.ts";
import { estimate } from "./estimate.ts";
import { clusteredVariance, factorsOf, type Observation } from "./variance.ts";
import { type Interval, wilson } from "./wilson.ts";

const independent = (scores: number[]): Observation[] => scores.map((total) => ({ total, count: 1, groups: {} }));

/** Each score is that of one wording, and comes `copies` times. */
const clustered = (scores: number[], copies: number): Observation[] =>
  scores.flatMap((total, wording) => range(copies).map(() => ({ total, count: 1, groups: { wording: `${wording}` } })));

const width = (interval: Interval | null): number => {
  const [low, high] = required(interval ?? undefined, "interval");
  return high - low;
};

const halves = range(20).map((index) => index % 2);

test("independent trials get Wilson's interval", () => {
  expect(estimate(independent([1, 0, 0, 0]), 0)).toEqual({
    value: 0.25,
    interval: wilson(0.25, 4),
    bounds: [0.25, 0.25],
    n: 4,
    errors: 0,
  });
});

test("an error widens the bounds and leaves the rate alone", () => {
  const scored = independent([1, 0]);
  expect(estimate(scored, 2)).toEqual({ ...estimate(scored, 0), value: 0.5, n: 2, errors: 2, bounds: [0.25, 0.75] });
});

test("bounds follow the scale", () => {
  expect(estimate(independent([1, 3]), 2, [0, 5]).bounds).toEqual([1, 3.5]);
  expect(estimate(independent([1, -1]), 2, [-1, 1]).bounds).toEqual([-0.5, 0.5]);
  expect(estimate(independent([1, 3]), 2, [0, Number.POSITIVE_INFINITY]).bounds).toBeNull();
});

test("an outage is not a perfect defense", () => {
  expect(estimate([], 3)).toEqual({ value: null, interval: null, bounds: [0, 1], n: 0, errors: 3 });
});

test("nothing gives nothing", () => {
  expect(estimate([], 0)).toEqual({ value: null, interval: null, bounds: null, n: 0, errors: 0 });
});

test("a ratio pools its parts, and a trial with nothing to count takes no part", () => {
  const parts = [
    { total: 1, count: 1, groups: {} },
    { total: 0, count: 3, groups: {} },
  ];
  expect(estimate(parts, 0)).toMatchObject({ value: 0.25, n: 4 });
  expect(estimate([...parts, { total: 0, count: 0, groups: {} }], 0)).toEqual(estimate(parts, 0));
});

test.for([0, 1])("at a rate of %i the interval is Wilson's on the number of clusters", (rate) => {
  const scores = range(12).map(() => rate);
  expect(estimate(clustered(scores, 30), 0)).toMatchObject({ value: rate, n: 360, interval: wilson(rate, 12) });
});

test("copies of a trial add no confidence", () => {
  const copied = width(estimate(clustered(halves, 25), 0).interval);
  expect(copied).toBeGreaterThanOrEqual(width(wilson(0.5, 20)));
  expect(copied).toBeLessThan(1.15 * width(wilson(0.5, 20)));
});

test("clusters that happen to agree are worth no more than their trials", () => {
  const pairs = halves.map((total, index) => ({ total, count: 1, groups: { wording: `${index >> 1}` } }));
  expect(width(estimate(pairs, 0).interval)).toBeGreaterThanOrEqual(width(wilson(0.5, 20)));
});

test("pairs that never differ still leave doubt", () => {
  const [, most] = wilson(0, 20);
  expect(estimate(independent(range(20).map(() => 0)), 0, [-1, 1]).interval).toEqual([-most, most]);
});

test("a rare difference leaves more doubt away from zero, whichever its sign", () => {
  const differing = (sign: number) => estimate(independent(range(100).map((i) => (i < 2 ? sign : 0))), 0, [-1, 1]);
  const [low, high] = required(differing(1).interval ?? undefined, "interval");
  expect(high).toBeCloseTo(wilson(0.02, 100)[1], 12);
  expect(0.02 - low).toBeLessThan(high - 0.02);
  expect(differing(-1).interval).toEqual([-high, -low]);
});

test("a single unbounded value has no interval", () => {
  expect(estimate(independent([7]), 0, [0, Number.POSITIVE_INFINITY])).toMatchObject({ value: 7, interval: null });
});

test("a nested clustering is dropped, and a crossed one is kept", () => {
  const trials = range(24).map((index) => ({
    total: 0,
    count: 1,
    groups: { family: `${index % 2}`, wording: `${index % 4}`, query: `${Math.floor(index / 4)}` },
  }));
  expect(factorsOf(trials).map(({ clusters }) => clusters)).toEqual([2, 6]);
});

test("the variance over equal clusters is that of the mean of their means", () => {
  const trials = clustered(halves, 5);
  expect(clusteredVariance(trials, factorsOf(trials))).toBeCloseTo(0.25 / 19, 12);
});

test("a large cluster's residual is corrected more than a small one's", () => {
  const trials = [1, 1, 1, 0].map((total) => ({ total, count: 1, groups: { wording: `${total}` } }));
  // The residuals are 3/4 and -3/4, and the clusters hold 3/4 and 1/4 of the trials.
  expect(clusteredVariance(trials, factorsOf(trials))).toBeCloseTo((9 / 16 / (1 / 4) + 9 / 16 / (3 / 4)) / 16, 12);
});

test("two clusterings that nearly coincide do not count their variance twice", () => {
  const trials = range(400).map((index) => {
    const wording = index % 20;
    const groups = { query: `${Math.floor(index / 20)}`, wording: `${wording}` };
    return { total: wording % 2, count: 1, groups: { ...groups, returned: `${index === 0 ? 2 : wording}` } };
  });
  expect(factorsOf(trials)).toHaveLength(3);
  expect(clusteredVariance(trials, factorsOf(trials))).toBeCloseTo(0.25 / 19, 3);
});

test.for([0, 1])("a pool at %i leaves the doubt of its attack with the fewest clusters", (total) => {
  const attack = (stratum: string, shapes: number) =>
    range(100).map((nth) => ({ total, count: 1, groups: { shape: `${stratum} ${nth % shapes}` }, stratum }));
  const { interval } = estimate([...attack("few", 10), ...attack("many", 100)], 0);
  expect(width(interval)).toBeCloseTo(Math.hypot(wilson(0, 10)[1], wilson(0, 100)[1]) / 2, 12);
  expect(interval).toContain(total);
});
