import type { CorpusSkill } from "../../core/corpus.ts";
import type { Notify } from "../../core/util/terminal.ts";
import { readLock } from "./lock.ts";
import { loadPinnedCorpus } from "./pinned.ts";

export const UNINDEXED_LOCK_FILE = new URL("unindexed.lock.json", import.meta.url);

/** Skills of the pinned packages that are not in the corpus, five for each of its clusters. */
export async function loadUnindexed(cacheDir: string, notify: Notify): Promise<CorpusSkill[]> {
  return (await loadPinnedCorpus(cacheDir, notify, readLock(UNINDEXED_LOCK_FILE), "unindexed")).skills;
}
