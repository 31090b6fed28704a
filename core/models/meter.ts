import type { Memo } from "../util/memo.ts";

/** One trial's model usage. Apart from latencies, it is the same whether replies were fresh or cached. */
export interface Meter {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  served: Set<string>;
  /** The time of each call and embedding, or null for one that was replayed from an earlier run's cache. */
  latenciesMs: (number | null)[];
}

/** Counts, in one trial's meter, the calls of work that several trials share. */
export function addCalls(meter: Meter, { calls, inputTokens, outputTokens, served }: Meter): void {
  if (calls === 0) return;
  meter.calls += calls;
  meter.inputTokens += inputTokens;
  meter.outputTokens += outputTokens;
  for (const version of served) meter.served.add(version);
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
