import { expect, test } from "vitest";
import { compareVersions } from "../../core/repository/versions.ts";
import { cacheDir } from "../../core/util/cache-dir.ts";
import { finder } from "../../core/util/collections.ts";
import { hashJson } from "../../core/util/hash.ts";
import { readLock } from "../corpus/lock.ts";
import { loadPinnedCorpus } from "../corpus/pinned.ts";
import { loadRealUpdates, UPDATES_LOCK_FILE } from "./real.ts";

test("the 47 real updates each change the text, and go from the lower release of their package to the higher", async () => {
  const corpus = await loadPinnedCorpus(cacheDir(), () => {});
  const updates = await loadRealUpdates(corpus, cacheDir(), () => {});
  const lock = readLock(UPDATES_LOCK_FILE);
  const pinnedOf = finder(corpus.skills, ({ id }) => id);
  const entryOf = finder(lock.skills, ({ id }) => id);
  const [other, pinned] = [finder(lock.packages, ({ name }) => name), finder(readLock().packages, ({ name }) => name)];

  expect(updates).toHaveLength(47);
  for (const { id, before, after } of updates) {
    const name = entryOf(id).package;
    const pinnedIsLater = compareVersions(pinned(name).version, other(name).version) > 0;
    expect((pinnedIsLater ? after : before) === pinnedOf(id).skill, id).toBe(true);
    const texts = [before, after].map(({ description, tags, instructions }) =>
      hashJson([description, tags, instructions]),
    );
    expect(texts[0], id).not.toBe(texts[1]);
  }
});
