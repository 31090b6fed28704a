import { setImmediate as nextTurn } from "node:timers/promises";
import { RunStopped } from "./errors.ts";
import { watchForStalls } from "./stalls.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** The terminal and each launcher in between may all pass on one Ctrl-C. */
const ECHO_MS = 500;
const TURN_MS = 10;
/** A loop in a package that a plug-in uses may show no frame of the plug-in. */
const LONG_STALL_MS = 10_000;

const controller = new AbortController();
let lastTurn = 0;

/** Aborted by the first Ctrl-C or SIGTERM within `withGracefulShutdown`. As a library we leave signals alone. */
export const interruption: AbortSignal = controller.signal;

/** Call between pieces of work. Work that never awaits would otherwise keep signal handlers from running. */
export async function stopIfInterrupted(): Promise<void> {
  if (performance.now() - lastTurn > TURN_MS) {
    await nextTurn();
    lastTurn = performance.now();
  }
  interruption.throwIfAborted();
}

/** The names that loaded plug-in files have in a stack trace. */
const pluginScripts = new Set<string>();
let onPluginScript: (() => void) | undefined;

/** Call before running a plug-in file's code, which may loop where no timeout can end it. */
export function notePluginScript(name: string): void {
  pluginScripts.add(name);
  onPluginScript?.();
}

/**
 * It runs on top of whatever holds the thread, so it must use no regular expression: that would overwrite the match of one
 * that it interrupted. Formatting a stack as text uses them too.
 */
export function isInPlugin(): boolean {
  const { prepareStackTrace } = Error;
  Error.prepareStackTrace = (_error, frames) =>
    frames.some((frame) => pluginScripts.has(frame.getScriptNameOrSourceURL() ?? ""));
  const found: unknown = new Error().stack;
  Error.prepareStackTrace = prepareStackTrace;
  return found === true;
}

/**
 * A listener runs only when the event loop has a turn. While a plug-in holds the thread the listeners are therefore taken
 * off, so that a signal ends the process as it does by default. Returns the function that ends this.
 */
function yieldSignalsInStalls(): () => void {
  let removed: [NodeJS.Signals, NodeJS.SignalsListener[]][] = [];
  const restore = (): void => {
    for (const [signal, listeners] of removed) for (const listener of listeners) process.on(signal, listener);
    removed = [];
  };
  const stop = watchForStalls((stalledMs) => {
    if (removed.length > 0 || (stalledMs < LONG_STALL_MS && !isInPlugin())) return;
    removed = SIGNALS.map((signal) => [signal, process.rawListeners(signal) as NodeJS.SignalsListener[]]);
    for (const signal of SIGNALS) process.removeAllListeners(signal);
  }, restore);
  return () => {
    stop();
    restore();
  };
}

/**
 * Calls `onFirst` on the first Ctrl-C or SIGTERM during `work`, with a function that ends the process by that signal. A
 * second signal ends the process at once.
 */
export async function withSignalHandler<T>(
  onFirst: (signal: NodeJS.Signals, end: () => void) => void,
  work: () => Promise<T>,
): Promise<T> {
  let firstAt: number | undefined;
  let stopYielding: (() => void) | undefined;
  function onSignal(signal: NodeJS.Signals): void {
    const end = (): void => {
      // A listener of a plug-in's would keep the process alive too.
      process.removeAllListeners(signal);
      process.kill(process.pid, signal);
    };
    if (firstAt === undefined) {
      firstAt = performance.now();
      onFirst(signal, end);
    } else if (performance.now() - firstAt > ECHO_MS) end();
  }
  for (const signal of SIGNALS) process.on(signal, onSignal);
  onPluginScript = () => {
    stopYielding ??= yieldSignalsInStalls();
  };
  if (pluginScripts.size > 0) onPluginScript();
  try {
    return await work();
  } finally {
    onPluginScript = undefined;
    stopYielding?.();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** The first signal lets calls in flight finish, since they are already paid for. */
export function withGracefulShutdown<T>(notify: (message: string) => void, work: () => Promise<T>): Promise<T> {
  return withSignalHandler((signal, end) => {
    // Ending by the signal, and not with a status, is what tells a shell to leave its loop.
    process.once("exit", end);
    notify("Stopping once the work in hand is saved. Interrupt again to stop at once.");
    controller.abort(new RunStopped(`The run was interrupted (${signal})`));
  }, work);
}
