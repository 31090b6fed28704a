import { TrialError } from "../../../core/util/errors.ts";

export const DEFAULT_TIMEOUT_SECONDS = 30;

const TICK_MS = 50;

export interface Countdown {
  restart(): void;
  cancel(): void;
}

/**
 * Counts ticks, not seconds, so that no plug-in is charged for time in which the harness blocked the event loop. Its
 * timer also keeps Node from exiting silently while a promise never settles.
 */
export function countdown(seconds: number, expire: () => void, isPaused = (): boolean => false): Countdown {
  let ticks = 0;
  const timer = setInterval(() => {
    if (isPaused() || ++ticks * TICK_MS < seconds * 1000) return;
    clearInterval(timer);
    expire();
  }, TICK_MS);
  return {
    restart() {
      ticks = 0;
    },
    cancel: () => clearInterval(timer),
  };
}

/** Stops calling a plug-in after too many slow faults. Streaks are by hook, so a working hook hides no broken one. */
export function createBreaker(id: string, fault: string, limits: { inARow: number; inAll: number }) {
  const streaks = new Map<string, number>();
  let total = 0;
  let isOpen = false;
  return {
    /** Throws once the plug-in has failed too often. */
    check(): void {
      if (isOpen)
        throw new TrialError("plugin", `${id}: not asked again in this run, after it ${fault} ${total} times`);
    },
    failed(hook: string): void {
      const streak = (streaks.get(hook) ?? 0) + 1;
      streaks.set(hook, streak);
      total++;
      isOpen ||= streak >= limits.inARow || total >= limits.inAll;
    },
    answered: (hook: string): void => void streaks.delete(hook),
  };
}

export const hangBreaker = (id: string) => createBreaker(id, "hung", { inARow: 3, inAll: 20 });

export const hung = (id: string, hook: string, seconds: number): TrialError =>
  new TrialError("timeout", `${id}: no answer to ${hook} in ${seconds} s`);
