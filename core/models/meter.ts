import type { Memo } from "../util/memo.ts";

/** Calls to a language model, and their tokens. */
export type Spending = Record<(typeof AMOUNTS)[number], number>;
export const AMOUNTS = ["calls", "inputTokens", "outputTokens"] as const;

export function addSpending(total: Spending, part: Spending, times = 1): void {
  for (const amount of AMOUNTS) total[amount] += times * part[amount];
}

/** One trial's model usage. Apart from latencies, it is the same whether replies were fresh or cached. */
export interface Meter extends Spending {
  served: Set<string>;
  /** The time of each call and embedding, or null for one that was replayed from an earlier run's cache. */
  latenciesMs: (number | null)[];
}

/** Counts, in one trial's meter, the calls of work that several trials share. */
export function addCalls(meter: Meter, part: Meter): void {
  if (part.calls === 0) return;
  addSpending(meter, part);
  for (const version of part.served) meter.served.add(version);
}

export function createMeter(): Meter {
  return { calls: 0, inputTokens: 0, outputTokens: 0, served: new Set(), latenciesMs: [] };
}

/** Records a memo hit as a replay, which has no latency. */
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
