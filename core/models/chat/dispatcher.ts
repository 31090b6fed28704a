import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { guarded } from "../../plugin.ts";
import { InputError, RunStopped, TrialError } from "../../util/errors.ts";
import { interruption } from "../../util/interrupt.ts";
import type { Notify } from "../../util/terminal.ts";
import { type ChatReply, type ChatRequest, type Connection, Retryable } from "../provider.ts";

/** None of these changes a row. */
export interface CallLimits {
  /** Requests sent, retries included. */
  maxCalls: number | null;
  /** Requests a minute, for each model. */
  rpm: number | null;
  concurrency: number;
  timeoutSeconds: number;
  retries: number;
}

export const DEFAULT_LIMITS: CallLimits = {
  maxCalls: null,
  rpm: null,
  concurrency: 4,
  timeoutSeconds: 120,
  retries: 4,
};

const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 30_000;
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
export const MAX_DELAY_MS = 10 * 60_000;
/** After this many consecutive calls fail all their retries, the server is assumed to be down. */
const FAILURES_BEFORE_STOP = 12;
const NOTICE_SPACING_MS = 10_000;

/** Once `cancelled` is aborted, a request that is still queued is not sent. */
export type Send = (request: ChatRequest, cancelled?: AbortSignal) => Promise<{ reply: ChatReply; latencyMs: number }>;

async function attempt(
  id: string,
  connection: Connection,
  request: ChatRequest,
  timeoutMs: number,
): Promise<ChatReply | Retryable> {
  const controller = new AbortController();
  const { signal } = controller;
  const call = guarded(id, async () => {
    try {
      return await connection.complete(request, signal);
    } catch (error) {
      if (error instanceof Retryable) return error;
      throw error;
    }
  });
  if (connection.measureSpeed) return call;
  try {
    return await Promise.race([
      call,
      sleep(
        timeoutMs,
        new TimedOut(
          `no reply in ${timeoutMs / 1000} s (a slow server needs a lower concurrency or a higher timeout-seconds)`,
        ),
        { signal },
      ),
    ]);
  } finally {
    controller.abort();
  }
}

class TimedOut extends Retryable {}

/** The provider adapted the request to its server. Resending is rate-limited and counted, but uses up no retry. */
export class Resend extends Retryable {}

/** Reports the first retry and then one now and then, so that a waiting run does not look stuck. */
function retryNotices(id: string, notify: Notify): (cause: string, waitMs: number) => void {
  let retries = 0;
  let lastAt = Number.NEGATIVE_INFINITY;
  let announcedUntil = 0;
  return (cause, waitMs) => {
    retries++;
    const now = performance.now();
    if (now - lastAt < NOTICE_SPACING_MS && now + waitMs < announcedUntil + NOTICE_SPACING_MS) return;
    [lastAt, announcedUntil] = [now, now + waitMs];
    notify(`${id}: ${cause}. Trying again in ${Number((waitMs / 1000).toFixed(1))} s (retry ${retries} of this run).`);
  };
}

const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

/** A run's call budget and rate limit, shared by all machines that make its calls. */
export interface Pacer {
  /** Waits until the model may be sent a request, and counts it. Throws `RunStopped` once the budget is spent. */
  takeTurn(id: string, halted: AbortSignal): Promise<void>;
  holdFor(id: string, ms: number): void;
}

export function createPacer({ rpm, maxCalls }: CallLimits): Pacer {
  const spacingMs = rpm === null ? 0 : 60_000 / rpm;
  const nextStart = new Map<string, number>();
  let sent = 0;
  const waitMs = (id: string): number => (nextStart.get(id) ?? 0) - performance.now();
  const holdFor = (id: string, ms: number): void =>
    void nextStart.set(id, performance.now() + Math.max(ms, waitMs(id)));
  return {
    holdFor,
    async takeTurn(id, halted) {
      while (waitMs(id) > 0 && !halted.aborted) await pause(waitMs(id), halted);
      halted.throwIfAborted();
      if (sent === maxCalls) throw new RunStopped(`--max-calls ${maxCalls} was reached`);
      sent++;
      holdFor(id, spacingMs);
    },
  };
}

/** Applies rate limits, concurrency limits and retries to a whole run. Returns a factory of one sender per model. */
export function createDispatcher(
  limits: CallLimits,
  { takeTurn, holdFor }: Pacer = createPacer(limits),
): (id: string, connection: Connection, notify?: Notify) => Send {
  const slots = pLimit(limits.concurrency);
  const serially = pLimit(1);
  const halt = new AbortController();
  const halted = AbortSignal.any([halt.signal, interruption]);
  setMaxListeners(0, halted);
  const timeoutMs = Math.min(limits.timeoutSeconds * 1000, MAX_TIMER_MS);
  let failedInARow = 0;

  const stop = (reason: Error): never => {
    halt.abort(reason);
    throw halt.signal.reason;
  };

  async function send(
    id: string,
    connection: Connection,
    request: ChatRequest,
    onRetry: ReturnType<typeof retryNotices>,
    cancelled?: AbortSignal,
  ): ReturnType<Send> {
    if (connection.unavailable) throw new InputError(connection.unavailable);
    for (let retry = 0; ; ) {
      await takeTurn(id, halted);
      cancelled?.throwIfAborted();
      const started = performance.now();
      const reply = await attempt(id, connection, request, timeoutMs);
      if (reply instanceof Resend) continue;
      if (!(reply instanceof Retryable)) {
        failedInARow = 0;
        return { reply, latencyMs: performance.now() - started };
      }
      const { delayMs = 0, message } = reply;
      if (delayMs > MAX_DELAY_MS)
        throw new RunStopped(`${id} asks for a wait of ${Math.round(delayMs / 60_000)} minutes`);
      // The server's delay applies to every call to this model.
      holdFor(id, delayMs);
      if (retry === limits.retries) {
        if (++failedInARow === FAILURES_BEFORE_STOP)
          throw new RunStopped(`${id} failed ${failedInARow} calls in a row (${message})`);
        throw new TrialError(
          reply instanceof TimedOut ? "timeout" : "server",
          `${id}: ${message}, on ${retry + 1} tries`,
        );
      }
      // Gemini rounds its delay down, to "0s" at the least, which would use up every retry at once.
      const backoffMs = Math.min(FIRST_BACKOFF_MS * 2 ** retry, MAX_BACKOFF_MS);
      onRetry(message, delayMs > 0 ? delayMs : backoffMs);
      if (delayMs <= 0) await pause(backoffMs, halted);
      retry++;
    }
  }

  return (id, connection, notify = () => {}) => {
    const onRetry = retryNotices(id, notify);
    return (request, cancelled) =>
      (connection.measureSpeed ? serially : slots)(() =>
        send(id, connection, request, onRetry, cancelled).catch((error: Error) => {
          if (error instanceof TrialError) throw error;
          return stop(error);
        }),
      );
  };
}
