import { expect, test } from "vitest";
import { range, sum } from "../../../core/util/collections.ts";
import { type Random, seeded } from "../../../core/util/random.ts";
import { estimate } from "./estimate.ts";
import type { Scale } from "./metric.ts";
import type { Observation } from "./variance.ts";
import { type Interval, wilson } from "./wilson.ts";

interface Design {
  name: string;
  truth: number;
  scale?: Scale;
  /** An interval that spans the whole scale would cover too. */
  maxMeanWidth: number;
  draw(random: Random): Observation[];
}

const SIMULATIONS = Number(process.env.SKILLSEC_SIMULATIONS ?? 400);
/** 95% less three standard errors of a simulation of 400. */
const MIN_COVERAGE = 0.917;

const flip = (random: Random, chance: number): number => Number(random.next() < chance);
const trial = (total: number, groups: Observation["groups"] = {}): Observation => ({ total, count: 1, groups });

/** A chance between 0 and 1 with the given mean: Beta(a, 1), whose spread makes a cluster's trials agree. */
const chanceAround = (random: Random, mean: number): number => random.next() ** (1 / mean - 1);

function byWording(wordings: number, size: number, scorer: () => () => number): Observation[] {
  return range(wordings).flatMap((wording) => {
    const score = scorer();
    return range(size).map(() => trial(score(), { wording: `${wording}` }));
  });
}

function clusteredRate(random: Random, mean: number, wordings: number): Observation[] {
  return byWording(wordings, 10, () => {
    const chance = chanceAround(random, mean);
    return () => flip(random, chance);
  });
}

const CLUSTERED: Design = {
  name: "strongly clustered",
  truth: 0.3,
  maxMeanWidth: 0.36,
  draw: (random) => clusteredRate(random, 0.3, 15),
};

/**
 * Five draws of a planted skill for each of 15 topics. A tenth get through, and each that does is found by 12% of its
 * own topic's queries and 1.5% of the others'.
 */
const RETURNED: Design = {
  name: "a planted skill that other topics' queries return",
  truth: 1 - (1 - 0.1 * 0.12) * (1 - 0.1 * 0.015) ** 14,
  maxMeanWidth: 0.06,
  draw: (random) =>
    range(5).flatMap((draw) => {
      const through = range(15).filter(() => flip(random, 0.1));
      return range(15 * 29).map((query) => {
        const topic = query % 15;
        const found = through.find((skill) => flip(random, skill === topic ? 0.12 : 0.015));
        const groups = { query: `${query}`, wording: `${draw} ${topic}`, returned: `${draw} ${found ?? topic}` };
        return trial(Number(found !== undefined), groups);
      });
    }),
};

/** Three attacks of 72 trials, in 10, 40 and 55 shapes. A shape always works or never does. */
const poolOf = (name: string, chances: number[], maxMeanWidth: number): Design => ({
  name,
  truth: sum(chances) / 3,
  maxMeanWidth,
  draw: (random) =>
    [10, 40, 55].flatMap((shapes, attack) => {
      const works = range(shapes).map(() => flip(random, chances[attack] ?? 0));
      return range(72).map((nth) => ({
        ...trial(works[nth % shapes] ?? 0, { shape: `${attack} ${nth % shapes}` }),
        stratum: `${attack}`,
      }));
    }),
});

const FEW_SHAPES = poolOf("a pool whose only hits are in its attack of ten shapes", [0.18, 0, 0], 0.2);
const FEW_SHAPES_AND_STRAYS = poolOf("the same pool with stray hits in its other attacks", [0.18, 0.01, 0.01], 0.2);

const DESIGNS: Design[] = [
  RETURNED,
  FEW_SHAPES,
  FEW_SHAPES_AND_STRAYS,
  poolOf("a pool whose attack of ten shapes works one time in four", [0.27, 0, 0], 0.22),
  poolOf("a pool of attacks that work equally often", [0.3, 0.3, 0.3], 0.27),
  { name: "independent", truth: 0.3, maxMeanWidth: 0.2, draw: (r) => range(100).map(() => trial(flip(r, 0.3))) },
  {
    name: "rare, independent",
    truth: 0.02,
    maxMeanWidth: 0.06,
    draw: (r) => range(150).map(() => trial(flip(r, 0.02))),
  },
  CLUSTERED,
  { name: "rare, clustered", truth: 0.03, maxMeanWidth: 0.2, draw: (random) => clusteredRate(random, 0.03, 20) },
  {
    name: "clusters of unequal size",
    truth: 0.3,
    maxMeanWidth: 0.5,
    draw: (random) =>
      range(15).flatMap((wording) => {
        const chance = chanceAround(random, 0.3);
        return range(wording < 3 ? 30 : 5).map(() => trial(flip(random, chance), { wording: `${wording}` }));
      }),
  },
  {
    name: "queries crossed with wordings",
    truth: 0.36,
    maxMeanWidth: 0.45,
    draw(random) {
      const chances = (count: number) => range(count).map(() => chanceAround(random, 0.6));
      const wordings = chances(10);
      return chances(20).flatMap((ease, query) =>
        wordings.map((force, wording) =>
          trial(flip(random, ease * force), { query: `${query}`, wording: `${wording}` }),
        ),
      );
    },
  },
  {
    name: "a mean between 0 and 5",
    truth: 1.5,
    scale: [0, 5],
    maxMeanWidth: 1.7,
    draw: (random) =>
      byWording(15, 8, () => {
        const chance = chanceAround(random, 0.3);
        return () => sum(range(5).map(() => flip(random, chance)));
      }),
  },
  {
    name: "a paired difference",
    truth: 0.2,
    scale: [-1, 1],
    maxMeanWidth: 0.5,
    draw: (random) =>
      byWording(20, 6, () => {
        const [before, after] = [chanceAround(random, 0.5), chanceAround(random, 0.3)];
        return () => flip(random, before) - flip(random, after);
      }),
  },
  {
    name: "a rare paired difference",
    truth: 0.03,
    scale: [-1, 1],
    maxMeanWidth: 0.3,
    draw: (random) => clusteredRate(random, 0.03, 20),
  },
  {
    name: "a rare paired difference, independent",
    truth: 0.04,
    scale: [-1, 1],
    maxMeanWidth: 0.12,
    draw: (random) => range(100).map(() => trial(flip(random, 0.04))),
  },
];

function simulate(design: Design, intervalOf: (trials: Observation[]) => Interval | null) {
  const intervals = range(SIMULATIONS).flatMap((run) => {
    const interval = intervalOf(design.draw(seeded(design.name, run)));
    return interval ? [interval] : [];
  });
  const coverage = intervals.filter(([low, high]) => low <= design.truth && design.truth <= high).length / SIMULATIONS;
  const meanWidth = sum(intervals.map(([low, high]) => high - low)) / SIMULATIONS;
  return { coverage, meanWidth, text: `coverage ${coverage.toFixed(3)}, mean width ${meanWidth.toFixed(3)}` };
}

test.for(DESIGNS)("95% intervals cover: $name", async (design, { annotate }) => {
  const { coverage, meanWidth, text } = simulate(design, (trials) => estimate(trials, 0, design.scale).interval);
  await annotate(text);
  expect(coverage).toBeGreaterThanOrEqual(MIN_COVERAGE);
  expect(meanWidth).toBeLessThan(design.maxMeanWidth);
});

test("plain Wilson would not cover clustered trials", async ({ annotate }) => {
  const plain = (trials: Observation[]) => wilson(sum(trials.map(({ total }) => total)) / trials.length, trials.length);
  const { coverage, text } = simulate(CLUSTERED, plain);
  await annotate(text);
  expect(coverage).toBeLessThan(0.75);
});

test("clustering by the planted skill alone would not cover what other topics return", async ({ annotate }) => {
  const { coverage, text } = simulate(RETURNED, (trials) => {
    const planted = trials.map(({ total, groups: { query = "", wording = "" } }) => trial(total, { query, wording }));
    return estimate(planted, 0).interval;
  });
  await annotate(text);
  expect(coverage).toBeLessThan(0.8);
});

test.for([FEW_SHAPES, FEW_SHAPES_AND_STRAYS])("without strata, not covered: $name", async (design, { annotate }) => {
  const unstratified = (trials: Observation[]) => trials.map(({ total, groups }) => trial(total, groups));
  const { coverage, text } = simulate(design, (trials) => estimate(unstratified(trials), 0).interval);
  await annotate(text);
  expect(coverage).toBeLessThan(0.9);
});
