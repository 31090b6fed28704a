import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { RunStopped } from "../../core/util/errors.ts";
import { interruption } from "../../core/util/interrupt.ts";
import { createMemo } from "../../core/util/memo.ts";
import type { RedisAddress } from "./address.ts";
import type { CallDesk } from "./call-broker.ts";
import { briefly, connect, KEEP_SECONDS, keysOf, liveRuns, RUNS } from "./connection.ts";
import { type Job, openBoard } from "./job-list.ts";
import { envelope, Malformed, pack, parsed, readJson, request, unpack } from "./messages.ts";
import { createCrew } from "./worker-pool.ts";

const TICK_MS = 500;
const LONGEST_OUTAGE_MS = 5 * 60_000;

export interface Commission {
  /** What an admitted worker is told of the work. */
  offer: { command: "bench" | "scan" };
  /** The hash of the plug-ins that a worker must have, or null where they do not matter. */
  plugins: string | undefined | null;
  calls: CallDesk;
  /** The JSON of the input with this hash. */
  input?(hash: string): string | undefined;
  /** Gets what workers made on the way, before any result that rests on it, and perhaps more than once. */
  keep?(item: unknown): void;
}

/** Resolves when every job has been accepted. Once the budget of calls is spent, it finishes those that are out. */
export type HandOut = (jobs: Iterable<Job> | AsyncIterable<Job>) => Promise<void>;

/** Offers a run to workers for as long as `work` lasts, and then takes all of it out of Redis. */
export async function coordinate<T>(
  address: RedisAddress,
  { offer, plugins, calls, input, keep }: Commission,
  notify: (message: string) => void,
  work: (handOut: HandOut) => Promise<T>,
): Promise<T> {
  const link = await connect(address, notify);
  const run = randomUUID();
  const { data, inbox } = keysOf(run);
  const crew = createCrew(link, plugins, notify);
  const board = openBoard(link, run, crew);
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
      const refused = crew.admit(from, message);
      return refused ? { refused } : { offer };
    }
    if (!crew.heard(from)) throw new Malformed("message, though it is not in the run");
    switch (message.kind) {
      case "ready":
        return crew.announce(from);
      case "ping":
        return true;
      case "leave":
        return crew.leave(from, message);
      case "need": {
        const json = input?.(message.hash);
        const bytes = json === undefined ? board.bytesOf(message.hash) : pack(json);
        if (bytes) await link.redis.hset(data, message.hash, bytes);
        return bytes !== undefined;
      }
      case "keep":
        return message.items.forEach((item) => void keep?.(item));
      case "result":
        await board.finish(message.job, message.result);
        crew.delivered();
        return void changes.emit("change");
      default:
        return calls.respond(from, message);
    }
  }

  // A message that is said again gets the same answer, and has no second effect.
  const answered = createMemo(20_000);
  const unanswered = new Set<string>();
  async function hear(bytes: Buffer): Promise<void> {
    const message = readJson(envelope, () => unpack(bytes));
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
        crew.leave(from, { why: "fault", reason: dismissed });
        return { dismissed };
      },
    );
    unanswered.delete(key);
    await link.send(from, JSON.stringify({ number, ...reply }));
  }

  async function readInbox(): Promise<void> {
    for (const bytes of (await link.redis.lpopBuffer(inbox, 64)) ?? []) hear(bytes).catch(fail);
  }

  async function tick(): Promise<void> {
    const { redis } = link;
    await Promise.all([redis.sadd(RUNS, run), redis.expire(data, KEEP_SECONDS), readInbox()]);
    await crew.review();
    calls.releaseUnless((worker) => crew.stateOf(worker) === "working");
    if (!closed) await board.mend();
    changes.emit("change");
  }

  async function until(isSo: () => boolean): Promise<void> {
    while (!failure && !isSo()) await once(changes, "change");
    if (failure) throw failure;
  }
  const handOut: HandOut = async (jobs) => {
    for await (const job of jobs) {
      await until(() => !board.isFull() || calls.spent() !== undefined);
      if (calls.spent()) break;
      board.add(job).catch(fail);
    }
    await until(() => board.size() === 0 || (calls.spent() !== undefined && crew.slots() === 0));
    if (calls.spent()) throw calls.spent();
  };

  let ticking: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    // The answers that are on their way have been paid for.
    if (interruption.aborted && calls.isIdle()) fail(interruption.reason);
    if (link.downMs() > LONGEST_OUTAGE_MS)
      fail(new RunStopped(`Redis at ${address.shown} has been away for ${LONGEST_OUTAGE_MS / 60_000} minutes`));
    ticking ??= tick()
      .catch(fail)
      .finally(() => {
        ticking = undefined;
      });
  }, TICK_MS);
  try {
    link
      .listen(run, () => void readInbox().catch(fail))
      .then(() => Promise.all([liveRuns(link), link.redis.sadd(RUNS, run)]))
      .catch(fail);
    return await work(handOut);
  } finally {
    closed = true;
    clearInterval(timer);
    calls.close();
    link.stopListening(run);
    await briefly(Promise.allSettled([ticking, board.close()]).then(() => link.sweep(run)));
    link.close();
  }
}
