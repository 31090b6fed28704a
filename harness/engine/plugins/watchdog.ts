import { createContext, Script } from "node:vm";
import { once } from "../../../core/util/memo.ts";
import { noteProgress } from "../../../core/util/stalls.ts";
import { type Countdown, countdown, hangBreaker, hung } from "./timeouts.ts";

export interface Watchdog {
  run<T>(hook: string, call: () => T | Promise<T>): Promise<T>;
  /** Stops the clock while the plug-in waits for one of the harness's models. */
  untimed<T>(wait: Promise<T>): Promise<T>;
}

interface Call {
  hook: string;
  start(): unknown;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** A `vm` timeout starts a thread, which costs far more than most hooks. The calls that begin within this time share one. */
const SHARED_MS = 10;

// Only for its timeout, which can end a loop. It isolates nothing.
const interruptible = once(() => ({ script: new Script("call()"), context: createContext({}) }));

/**
 * Times one plug-in. Hundreds of trials may call it at once and queue behind each other inside it, so it has hung
 * only when none of its calls has ended for the whole time.
 */
export function createWatchdog(id: string, seconds: number): Watchdog {
  const breaker = hangBreaker(id);
  const queued: Call[] = [];
  const pending = new Set<Call>();
  let clock: Countdown | undefined;
  let untimedWaits = 0;

  function expire(): void {
    for (const hook of new Set([...pending].map((call) => call.hook))) breaker.failed(hook);
    for (const { hook, reject } of pending) reject(hung(id, hook, seconds));
    pending.clear();
    clock = undefined;
  }

  function ended(call: Call): void {
    if (!pending.delete(call)) return;
    breaker.answered(call.hook);
    clock?.restart();
    if (pending.size > 0) return;
    clock?.cancel();
    clock = undefined;
  }

  function begin(call: Call): void {
    try {
      breaker.check();
      noteProgress();
      const answer = call.start();
      if ("then" in Object(answer)) {
        pending.add(call);
        clock ??= countdown(seconds, expire, () => untimedWaits > 0);
        Promise.resolve(answer)
          .finally(() => ended(call))
          .then(call.resolve, call.reject);
      } else {
        breaker.answered(call.hook);
        clock?.restart();
        call.resolve(answer);
      }
    } catch (error) {
      call.reject(error);
    }
  }

  function beginQueued(): void {
    const { script, context } = interruptible();
    let next = 0;
    context.call = (): void => {
      const until = performance.now() + SHARED_MS;
      do begin(queued[next++] as Call);
      while (next < queued.length && performance.now() < until);
    };
    while (next < queued.length) {
      const first = next;
      try {
        script.runInContext(context, { timeout: Math.ceil(seconds * 1000) + SHARED_MS, displayErrors: false });
      } catch {
        // `begin` catches all but the timeout. On a stalled machine that can come before any call has begun.
        if (next === first) continue;
        const { hook, reject } = queued[next - 1] as Call;
        breaker.failed(hook);
        reject(hung(id, hook, seconds));
      }
    }
    queued.length = 0;
  }

  return {
    run: (hook, start) =>
      new Promise((resolve, reject) => {
        if (queued.push({ hook, start, resolve, reject }) === 1) process.nextTick(beginQueued);
      }),
    untimed(wait) {
      untimedWaits++;
      return wait.finally(() => untimedWaits--);
    },
  };
}
