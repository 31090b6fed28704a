import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { orUndefined, RunStopped } from "../../core/util/errors.ts";
import { interruption } from "../../core/util/interrupt.ts";
import { createMemo } from "../../core/util/memo.ts";
import type { RedisAddress } from "./address.ts";
import type { CallBroker } from "./call-broker.ts";
import { bestEffort, connect, KEEP_SECONDS, keysOf, liveRuns, RUNS } from "./connection.ts";
import { createJobList, type Job } from "./job-list.ts";
import { envelope, Malformed, pack, parsed, request, unpack } from "./messages.ts";
import { createWorkerPool } from "./worker-pool.ts";

const TICK_MS = 500;
const MAX_OUTAGE_MS = 5 * 60_000;

export interface RunSpec {
  /** The description of the run that each admitted worker receives. */
  offer: { command: "bench" | "scan" };
  /** The hash of the plug-ins that a worker must have, or null where they do not matter. */
  plugins: string | undefined | null;
  calls: CallBroker;
  /** The JSON of the input with this hash. */
  input?(hash: string): string | undefined;
  /** Receives the cases that workers generate, before any result that depends on them. May receive one twice. */
  keep?(item: unknown): void;
}

/**
 * Resolves when every job's result is accepted. If the call budget runs out, it finishes the pending jobs and throws.
 */
export type Dispatch = (jobs: Iterable<Job> | AsyncIterable<Job>) => Promise<void>;

/** Offers a run to workers until `work` ends, then deletes the run from Redis. */
export async function coordinate<T>(
  address: RedisAddress,
  { offer, plugins, calls, input, keep }: RunSpec,
  notify: (message: string) => void,
  work: (dispatch: Dispatch) => Promise<T>,
): Promise<T> {
  const connection = await connect(address, notify);
  const run = randomUUID();
  const { data, inbox } = keysOf(run);
  const pool = createWorkerPool(connection, plugins, notify);
  const jobList = createJobList(connection, run, pool);
  const changes = new EventEmitter();
  let failure: unknown;
  let closed = false;

  function fail(error: unknown): void {
    const isRefusal = error instanceof Error && error.name === "ReplyError";
    failure ??= isRefusal ? new RunStopped(`Redis at ${address.shown} refused a command: ${error.message}`) : error;
    changes.emit("change");
  }

  async function respond(from: string, value: unknown): Promise<unknown> {
    const message = parsed(request, value, "message");
    if (message.kind === "hello") {
      const refused = pool.admit(from, message);
      return refused ? { refused } : { offer };
    }
    if (!pool.markSeen(from)) throw new Malformed("message, though it is not in the run");
    switch (message.kind) {
      case "ready":
        return pool.announce(from);
      case "ping":
        return true;
      case "leave":
        return pool.leave(from, message);
      case "need": {
        const json = input?.(message.hash);
        const bytes = json === undefined ? jobList.bytesOf(message.hash) : pack(json);
        if (bytes) await connection.redis.hset(data, message.hash, bytes);
        return bytes !== undefined;
      }
      case "keep":
        return message.items.forEach((item) => void keep?.(item));
      case "result":
        await jobList.finish(message.job, message.result);
        pool.clearFailure();
        return void changes.emit("change");
      default:
        return calls.respond(from, message);
    }
  }

  // A resent message gets the same answer and has no second effect.
  const answered = createMemo(20_000);
  const unanswered = new Set<string>();
  async function handleMessage(bytes: Buffer): Promise<void> {
    const message = orUndefined(() => envelope.parse(JSON.parse(unpack(bytes))));
    if (!message || closed || failure) return;
    const { from, number } = message;
    const key = `${from} ${number}`;
    if (unanswered.has(key)) return;
    unanswered.add(key);
    const reply = await answered(key, () => respond(from, message.request)).then(
      (value) => ({ value }),
      (error: unknown) => {
        if (!(error instanceof Malformed)) throw error;
        const dismissed = `it sent a ${error.message}`;
        pool.leave(from, { why: "fault", reason: dismissed });
        return { dismissed };
      },
    );
    unanswered.delete(key);
    await connection.send(from, JSON.stringify({ number, ...reply }));
  }

  async function readInbox(): Promise<void> {
    for (const bytes of (await connection.redis.lpopBuffer(inbox, 64)) ?? []) handleMessage(bytes).catch(fail);
  }

  async function tick(): Promise<void> {
    const { redis } = connection;
    await Promise.all([redis.sadd(RUNS, run), redis.expire(data, KEEP_SECONDS), readInbox()]);
    await pool.checkHealth();
    calls.releaseUnless((worker) => pool.stateOf(worker) === "working");
    if (!closed) await jobList.reconcile();
    changes.emit("change");
  }

  async function until(condition: () => boolean): Promise<void> {
    while (!failure && !condition()) await once(changes, "change");
    if (failure) throw failure;
  }
  const dispatch: Dispatch = async (jobs) => {
    for await (const job of jobs) {
      await until(() => !jobList.isFull() || calls.spent() !== undefined);
      if (calls.spent()) break;
      jobList.add(job).catch(fail);
    }
    await until(() => jobList.size() === 0 || (calls.spent() !== undefined && pool.slots() === 0));
    if (calls.spent()) throw calls.spent();
  };

  let ticking: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    // Calls in flight are already paid for, so wait for their replies.
    if (interruption.aborted && calls.isIdle()) fail(interruption.reason);
    if (connection.downMs() > MAX_OUTAGE_MS)
      fail(new RunStopped(`Redis at ${address.shown} has been away for ${MAX_OUTAGE_MS / 60_000} minutes`));
    ticking ??= tick()
      .catch(fail)
      .finally(() => {
        ticking = undefined;
      });
  }, TICK_MS);
  try {
    connection
      .listen(run, () => void readInbox().catch(fail))
      .then(() => Promise.all([liveRuns(connection), connection.redis.sadd(RUNS, run)]))
      .catch(fail);
    return await work(dispatch);
  } finally {
    closed = true;
    clearInterval(timer);
    calls.close();
    connection.stopListening(run);
    await bestEffort(Promise.allSettled([ticking, jobList.close()]).then(() => connection.deleteRun(run)));
    connection.close();
  }
}
