import { setImmediate as nextTurn } from "node:timers/promises";
import { RunStopped } from "./errors.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** The terminal and each launcher in between may all pass on one Ctrl-C. */
const ECHO_MS = 500;
const TURN_MS = 10;

const controller = new AbortController();
let lastTurn = 0;

/** Aborted by the first Ctrl-C or SIGTERM within `stoppingGently`. As a library we leave signals alone. */
export const interruption: AbortSignal = controller.signal;

/** Call between pieces of work. Work that never waits would otherwise keep a signal from being heard. */
export async function stopIfInterrupted(): Promise<void> {
  if (performance.now() - lastTurn > TURN_MS) {
    await nextTurn();
    lastTurn = performance.now();
  }
  interruption.throwIfAborted();
}

/**
 * Hands the first Ctrl-C or SIGTERM during `work` to `onFirst`, with the way to end the process by that signal. A second
 * ends the process at once.
 */
export async function hearingSignals<T>(
  onFirst: (signal: NodeJS.Signals, end: () => void) => void,
  work: () => Promise<T>,
): Promise<T> {
  let firstAt: number | undefined;
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  function onSignal(signal: NodeJS.Signals): void {
    const end = (): void => {
      stopListening();
      process.kill(process.pid, signal);
    };
    if (firstAt === undefined) {
      firstAt = performance.now();
      onFirst(signal, end);
    } else if (performance.now() - firstAt > ECHO_MS) end();
  }
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await work();
  } finally {
    stopListening();
  }
}

/** The first signal lets the calls in hand finish, since they are paid for. */
export function stoppingGently<T>(notify: (message: string) => void, work: () => Promise<T>): Promise<T> {
  return hearingSignals((signal, end) => {
    // Ending by the signal, and not with a status, is what tells a shell to leave its loop.
    process.once("exit", end);
    notify("Stopping once the work in hand is saved. Interrupt again to stop at once.");
    controller.abort(new RunStopped(`The run was interrupted (${signal})`));
  }, work);
}
