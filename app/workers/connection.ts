import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { InputError } from "../../core/util/errors.ts";
import type { RedisAddress } from "./address.ts";
import { cannotReach, watchOutages } from "./outages.ts";

const CONNECT_MS = 10_000;
const RECONNECT_MS = 200;

/** The Redis set of all runs that may still have keys. */
export const RUNS = "skillsec:runs";
export const QUEUE = "jobs";
/** When a killed coordinator's data expires, if no other process deletes it first. */
export const KEEP_SECONDS = 3600;

/** All that a run keeps in Redis is under its prefix. */
export function keysOf(run: string): { prefix: string; data: string; inbox: string } {
  const prefix = `skillsec:${run}`;
  return { prefix, data: `${prefix}:data`, inbox: `${prefix}:inbox` };
}

const isId = (text: string): boolean => /^[\da-f-]{36}$/.test(text);

/**
 * A process's connections. Each coordinator, and each worker in a run, listens on a channel named by its id. Redis
 * drops a subscription with its socket, so that shows who is alive, even while they are too busy to answer.
 */
export type Connection = Awaited<ReturnType<typeof connect>>;

/** Waits at most `ms` and ignores errors, so that cleanup does not hang when Redis is down. */
export async function bestEffort(work: Promise<unknown>, ms = 5000): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, sleep(ms, undefined, done)]).catch(() => undefined);
  done.abort();
}

async function open(address: RedisAddress): Promise<Redis> {
  let opened = false;
  const redis = new Redis({
    ...address.options(),
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (opened ? RECONNECT_MS : null),
  });
  let firstError: Error | undefined;
  redis.on("error", (error) => {
    firstError ??= error;
  });
  await bestEffort(redis.connect(), CONNECT_MS);
  opened = redis.status === "ready" && firstError === undefined;
  if (opened) return redis;
  redis.disconnect();
  throw new InputError(cannotReach(address, firstError));
}

export async function connect(address: RedisAddress, notify: (message: string) => void) {
  const redis = await open(address);
  const subscriber = await open(address).catch((error: unknown) => {
    redis.disconnect();
    throw error;
  });
  // Channels are common to all of a server's databases.
  const channelOf = (id: string): string => `skillsec:${address.database}:${id}`;
  const listeners = new Map<string, (text: string) => void>();
  subscriber.on("message", (channel, text) => listeners.get(channel)?.(text));
  const { isSettled, downMs, stop } = watchOutages(redis, address, notify);

  return {
    /** Commands are queued during an outage. */
    redis,
    async listen(id: string, onMessage: (text: string) => void): Promise<void> {
      listeners.set(channelOf(id), onMessage);
      await subscriber.subscribe(channelOf(id));
    },
    stopListening(id: string): void {
      listeners.delete(channelOf(id));
      subscriber.unsubscribe(channelOf(id)).catch(() => undefined);
    },
    send: (id: string, text: string): Promise<unknown> => redis.publish(channelOf(id), text),
    async connected(ids: string[]): Promise<Set<string>> {
      const counts = ids.length === 0 ? [] : await redis.pubsub("NUMSUB", ...ids.map(channelOf));
      return new Set(ids.filter((_, index) => Number(counts[2 * index + 1]) > 0));
    },
    /** Whether Redis has been up long enough for the other processes to have reconnected. */
    isSettled,
    downMs,
    async deleteRun(run: string): Promise<void> {
      for await (const keys of redis.scanStream({ match: `${keysOf(run).prefix}:*`, count: 1000 })) {
        if (keys.length > 0) await redis.unlink(keys);
      }
      await redis.srem(RUNS, run);
    },
    close(): void {
      stop();
      redis.disconnect();
      subscriber.disconnect();
    },
  };
}

/** The runs whose coordinators are connected. Also deletes the keys of the others. */
export async function liveRuns(connection: Connection, known: string[] = []): Promise<Set<string>> {
  const runs = [...new Set([...known, ...(await connection.redis.smembers(RUNS)).filter(isId)])];
  const live = await connection.connected(runs);
  if (!connection.isSettled()) return new Set([...live, ...known]);
  for (const run of runs) if (!live.has(run)) await connection.deleteRun(run);
  return live;
}
