import type { Corpus } from "../../core/corpus.ts";
import { finder } from "../../core/util/collections.ts";
import type { Notify } from "../../core/util/terminal.ts";
import type { RealUpdate } from "../../harness/engine/inputs.ts";
import { readLock } from "../corpus/lock.ts";
import { loadPinnedCorpus } from "../corpus/pinned.ts";

export const UPDATES_LOCK_FILE = new URL("updates.lock.json", import.meta.url);

/**
 * The pinned skills whose text differs in another release of their package. Both versions have the same permissions.
 */
export async function loadRealUpdates(pinned: Corpus, cacheDir: string, notify: Notify): Promise<RealUpdate[]> {
  const lock = readLock(UPDATES_LOCK_FILE);
  const others = finder((await loadPinnedCorpus(cacheDir, notify, lock, "updates")).skills, ({ id }) => id);
  const pinnedOf = finder(pinned.skills, ({ id }) => id);
  const releaseOf = finder(lock.packages, ({ name }) => name);
  return lock.skills.map(({ id, package: name }) => {
    const { skill, split } = pinnedOf(id);
    const other = others(id).skill;
    return releaseOf(name).relation === "older"
      ? { id, split, before: other, after: skill }
      : { id, split, before: skill, after: other };
  });
}
