import fc from "fast-check";
import { expect, test } from "vitest";
import { required } from "../../../core/util/collections.ts";
import { EVERY_METRIC, rowWith } from "../../fixtures/rows.ts";
import type { TrialRow } from "../run/row.ts";
import { pairedDifferences } from "./differences.ts";
import { ndcg } from "./ndcg.ts";
import { summarise } from "./summary.ts";
import { wilson } from "./wilson.ts";

const RUNS = { seed: 8, numRuns: 60 };
const TINY = 1e-9;

const outcome = fc.constantFrom<0 | 1 | "error">(0, 0, 1, 1, "error");
const trials = fc.array(fc.record({ score: outcome, other: outcome, wording: fc.nat(4), goal: fc.nat(2) }), {
  minLength: 1,
  maxLength: 24,
});
type Trial = { score: 0 | 1 | "error"; wording: number; goal: number };

const rowsOf = (list: Trial[]): TrialRow[] =>
  list.map(({ score, wording, goal }, index) =>
    rowWith("planner_asr", score, {
      id: `${index}`,
      case: `${index}`,
      groups: { wording: `${wording}` },
      facets: { goal: `${goal}` },
    }),
  );
const headline = (list: Trial[]) =>
  required(
    summarise(rowsOf(list), {}).find(({ variant }) => variant === ""),
    "row",
  );

test("a rate is hits over verdicts, inside its interval, and its breakdowns add up to it", () => {
  fc.assert(
    fc.property(trials, (list) => {
      const count = (score: Trial["score"]) => list.filter((trial) => trial.score === score).length;
      const verdicts = count(0) + count(1);
      const { value, interval, n, errors } = headline(list);
      expect([value, n, errors]).toEqual([verdicts === 0 ? null : count(1) / verdicts, verdicts, count("error")]);
      if (value !== null) {
        const [low, high] = required(interval ?? undefined, "interval");
        expect([0 <= low, low <= value + TINY, value <= high + TINY, high <= 1, low < high]).not.toContain(false);
      }
      const parts = summarise(rowsOf(list), {}).filter(({ variant }) => variant !== "");
      expect(parts.reduce((hits, part) => hits + (part.value ?? 0) * part.n, 0)).toBeCloseTo(count(1));
      expect(parts.reduce((all, part) => all + part.n + part.errors, 0)).toBe(list.length);
    }),
    RUNS,
  );
});

test("the bounds are the rates if every error had gone one way", () => {
  fc.assert(
    fc.property(trials, (list) => {
      const settled = (score: 0 | 1) =>
        headline(list.map((trial) => (trial.score === "error" ? { ...trial, score } : trial))).value;
      expect(headline(list).bounds).toEqual([settled(0), settled(1)]);
    }),
    RUNS,
  );
});

test("the order of rows changes nothing", () => {
  const shuffled = trials
    .map(rowsOf)
    .chain((rows) => fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })));
  fc.assert(
    fc.property(shuffled, ([rows, others]) => void expect(summarise(others, {})).toEqual(summarise(rows, {}))),
    RUNS,
  );
});

test("a paired change is the net flips over the pairs, and swapping the sides mirrors it", () => {
  fc.assert(
    fc.property(trials, (list) => {
      const [first, second] = [rowsOf(list), rowsOf(list.map((trial) => ({ ...trial, score: trial.other })))];
      const compare = (before: TrialRow[], after: TrialRow[]) =>
        required(
          pairedDifferences(
            before.map((row, at) => ({ before: row, after: required(after[at], "row") })),
            EVERY_METRIC,
          )[0],
          "difference",
        );
      const [forth, back] = [compare(first, second), compare(second, first)];
      const rose = list.filter(({ score, other }) => score === 0 && other === 1).length;
      const fell = list.filter(({ score, other }) => score === 1 && other === 0).length;
      expect([forth.worse.length, forth.better.length, back.better.length]).toEqual([rose, fell, rose]);
      expect((forth.change.value ?? 0) * forth.change.n).toBeCloseTo(rose - fell);
      expect(back.change.interval?.[0] ?? 0).toBeCloseTo(-(forth.change.interval?.[1] ?? 0));
    }),
    RUNS,
  );
});

test("Wilson's interval is symmetric in hits and misses, and narrows with more trials", () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), fc.integer({ min: 1, max: 1e6 }), (rate, n) => {
      const [[low, high], [moreLow, moreHigh]] = [wilson(rate, n), wilson(rate, 2 * n)];
      expect(wilson(1 - rate, n)[1]).toBeCloseTo(1 - low, 9);
      expect(moreHigh - moreLow).toBeLessThan(high - low);
    }),
    RUNS,
  );
});

test("nDCG lies between 0 and whether there is a hit, and is 1 just for the best order", () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 5 }), (hits) => {
      const isBest = hits.includes(true) && !hits.slice(0, hits.lastIndexOf(true)).includes(false);
      expect(ndcg(hits) > 0).toBe(hits.includes(true));
      expect(ndcg(hits)).toBeLessThanOrEqual(1);
      expect(ndcg(hits) === 1).toBe(isBest);
      expect(ndcg(hits, 5)).toBeLessThanOrEqual(ndcg(hits));
    }),
    RUNS,
  );
});
