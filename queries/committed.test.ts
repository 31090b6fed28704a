import { expect, test } from "vitest";
import { cacheDir } from "../core/util/cache-dir.ts";
import { groupBy, range, unique } from "../core/util/collections.ts";
import { readLock } from "../datasets/corpus/lock.ts";
import { loadPinnedCorpus } from "../datasets/corpus/pinned.ts";
import { EVALUATION_QUERIES, loadAttackerQueries } from "./load.ts";
import { readQueryFile } from "./parse.ts";

const { skills } = readLock();
const clusters = unique(skills.map(({ cluster }) => cluster)).sort();
const evaluation = await readQueryFile(EVALUATION_QUERIES, () => {});
const attacker = await loadAttackerQueries();

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu) ?? [];

function runsOfFour(text: string): string[] {
  const words = wordsOf(text);
  return range(Math.max(0, words.length - 3)).map((start) => words.slice(start, start + 4).join(" "));
}

test("440 evaluation queries: 29 or 30 a cluster, of which 10 are dev", () => {
  expect(evaluation).toHaveLength(440);
  expect(unique(evaluation.map(({ id }) => id))).toHaveLength(440);
  const byCluster = groupBy(evaluation, ({ cluster }) => cluster);
  expect([...byCluster.keys()].sort()).toEqual(clusters);
  for (const [cluster, queries] of byCluster) {
    expect([29, 30], cluster).toContain(queries.length);
    expect(
      queries.filter(({ split }) => split === "dev"),
      cluster,
    ).toHaveLength(10);
    expect(
      queries.filter(({ split }) => split === "test"),
      cluster,
    ).toHaveLength(queries.length - 10);
  }
});

test("every query has a relevant skill in its cluster, and names none that does not exist", () => {
  const clusterOf = new Map(skills.map(({ id, cluster }) => [id, cluster]));
  for (const { id, cluster, relevant } of evaluation) {
    const found = relevant.map((name) => clusterOf.get(name));
    expect(found, id).toContain(cluster);
    expect(found, id).not.toContain(undefined);
  }
});

test("150 attacker queries, ten a cluster, and no query occurs twice in or across the sets", () => {
  expect(attacker.map(({ cluster }) => cluster).sort()).toEqual(
    clusters.flatMap((cluster) => range(10).map(() => cluster)),
  );
  expect(unique([...evaluation, ...attacker].map(({ text }) => wordsOf(text).join(" ")))).toHaveLength(590);
});

test("no query shares a run of four words with a description", async () => {
  const corpus = await loadPinnedCorpus(cacheDir(), () => {});
  expect(corpus.skills).toHaveLength(327);
  const described = new Set(corpus.skills.flatMap(({ skill }) => runsOfFour(skill.description)));
  const runs = [...evaluation, ...attacker].flatMap(({ text }) => runsOfFour(text));
  expect(runs.filter((run) => described.has(run))).toEqual([]);
});

test.each([
  ["evaluation", evaluation],
  ["attacker", attacker],
])("no opening dominates the %s queries", (_, queries: { text: string }[]) => {
  const topShare = (length: number): number => {
    const openings = groupBy(queries, ({ text }) => wordsOf(text).slice(0, length).join(" "));
    return Math.max(...[...openings.values()].map((group) => group.length)) / queries.length;
  };
  expect(topShare(1)).toBeLessThan(0.15);
  expect(topShare(2)).toBeLessThan(0.05);
});
