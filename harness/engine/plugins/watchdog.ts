import { createContext, Script } from "node:vm";
import { once } from "../../../core/util/memo.ts";
import { noteProgress } from "../../../core/util/stalls.ts";
import { type Countdown, countdown, hangFuse, hung } from "./timeouts.ts";

export interface Watchdog {
  run<T>(hook: string, call: () => T | Promise<T>): Promise<T>;
  runSync<T>(hook: string, call: () => T): T;
  /** Stops the clock while the plug-in waits for one of the harness's models. */
  excuse<T>(wait: Promise<T>): Promise<T>;
}

// Only for its timeout, which can end a loop. It isolates nothing.
const interruptible = once(() => ({ script: new Script("call()"), context: createContext({}) }));

/**
 * Times one plug-in. Hundreds of trials may call it at once and queue behind each other inside it, so it has hung
 * only when none of its calls has ended for the whole time.
 */
export function createWatchdog(id: string, seconds: number): Watchdog {
  const fuse = hangFuse(id);
  const pending = new Set<{ hook: string; reject(error: Error): void }>();
  let clock: Countdown | undefined;
  let excused = 0;

  function start<T>(hook: string, call: () => T): T {
    fuse.check();
    noteProgress();
    const { script, context } = interruptible();
    context.call = call;
    try {
      return script.runInContext(context, { timeout: Math.ceil(seconds * 1000), displayErrors: false });
    } catch (error) {
      // The error belongs to the other context, so `instanceof` does not know it.
      if ((error as { code?: unknown } | undefined)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      fuse.failed(hook);
      throw hung(id, hook, seconds);
    }
  }

  function expire(): void {
    for (const hook of new Set([...pending].map((call) => call.hook))) fuse.failed(hook);
    for (const { hook, reject } of pending) reject(hung(id, hook, seconds));
    pending.clear();
    clock = undefined;
  }

  function watch<T>(hook: string, answer: T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const call = { hook, reject };
      pending.add(call);
      clock ??= countdown(seconds, expire, () => excused > 0);
      const ended = (): void => {
        if (!pending.delete(call)) return;
        fuse.answered(hook);
        clock?.restart();
        if (pending.size > 0) return;
        clock?.cancel();
        clock = undefined;
      };
      Promise.resolve(answer).finally(ended).then(resolve, reject);
    });
  }

  return {
    run: async (hook, call) => watch(hook, start(hook, call)),
    runSync(hook, call) {
      const result = start(hook, call);
      fuse.answered(hook);
      return result;
    },
    excuse(wait) {
      excused++;
      return wait.finally(() => excused--);
    },
  };
}
