import type { Memo } from "../util/memo.ts";

/** What one trial took of the models. It is the same whether answers were fresh or cached, the times aside. */
export interface Meter {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  served: Set<string>;
  /** The time of each call and embedding, or null for one that was replayed from an earlier run's cache. */
  latenciesMs: (number | null)[];
}

export function createMeter(): Meter {
  return { calls: 0, inputTokens: 0, outputTokens: 0, served: new Set(), latenciesMs: [] };
}

/** A result that the memo already had is a replay, and has no time of its own. */
export function metered(memo: Memo, meter: Meter): Memo {
  return (key, compute) => {
    let replayed = true;
    const result = memo(key, () => {
      replayed = false;
      return compute();
    });
    if (replayed) meter.latenciesMs.push(null);
    return result;
  };
}
