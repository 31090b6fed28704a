import { expect, test } from "vitest";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { countsOf, unique } from "../../core/util/collections.ts";
import { areClones, longLines } from "../../toolkit/graph/clones.ts";
import { readLock } from "./lock.ts";
import { loadPinnedCorpus } from "./pinned.ts";
import { loadUnindexed, UNINDEXED_LOCK_FILE } from "./unindexed.ts";

const ignore = () => {};

test("the unindexed skills come from the corpus's own releases", () => {
  expect(readLock(UNINDEXED_LOCK_FILE).packages).toEqual(readLock().packages);
});

test("each cluster has two dev and three test skills, and none has the name or the lines of another skill", async () => {
  const { skills } = await loadPinnedCorpus(cacheDir(), ignore);
  const unindexed = await loadUnindexed(cacheDir(), ignore);
  const wanted = unique(skills.map(({ cluster }) => cluster)).flatMap((cluster) => [
    [`${cluster} dev`, 2],
    [`${cluster} test`, 3],
  ]);
  expect(Object.fromEntries(countsOf(unindexed.map(({ cluster, split }) => `${cluster} ${split}`)))).toEqual(
    Object.fromEntries(wanted),
  );
  const all = [...unindexed, ...skills].map(({ skill }) => ({
    name: skill.name,
    lines: longLines(skill.instructions),
  }));
  for (const one of all.slice(0, unindexed.length)) {
    const alike = all.filter(
      (other) =>
        other !== one && (other.name === one.name || areClones(0, one.lines, other.lines, { lines: 0.3, meaning: 1 })),
    );
    expect(alike.map(({ name }) => name)).toEqual([]);
  }
});
