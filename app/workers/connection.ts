import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { InputError } from "../../core/util/errors.ts";
import type { RedisAddress } from "./address.ts";
import { cannotReach, watchOutages } from "./outages.ts";

const CONNECT_MS = 10_000;
const RECONNECT_MS = 200;

/** The set of the runs that may have keys. */
export const RUNS = "skillsec:runs";
export const QUEUE = "jobs";
/** How long data outlives a killed coordinator where nobody is left to delete it. */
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
export interface Link {
  /** Commands wait while Redis is away. */
  redis: Redis;
  listen(id: string, hear: (text: string) => void): Promise<void>;
  stopListening(id: string): void;
  send(id: string, text: string): Promise<unknown>;
  present(ids: string[]): Promise<Set<string>>;
  /** Whether Redis has been there long enough for an absence to mean something. */
  isSettled(): boolean;
  downMs(): number;
  /** Deletes all that a run left. */
  sweep(run: string): Promise<void>;
  close(): void;
}

/** For clearing up, which must not wait for a Redis that is gone. */
export async function briefly(work: Promise<unknown>, ms = 5000): Promise<void> {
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
  let fault: Error | undefined;
  redis.on("error", (error) => {
    fault ??= error;
  });
  await briefly(redis.connect(), CONNECT_MS);
  opened = redis.status === "ready" && fault === undefined;
  if (opened) return redis;
  redis.disconnect();
  throw new InputError(cannotReach(address, fault));
}

export async function connect(address: RedisAddress, notify: (message: string) => void): Promise<Link> {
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
    redis,
    async listen(id, hear) {
      listeners.set(channelOf(id), hear);
      await subscriber.subscribe(channelOf(id));
    },
    stopListening(id) {
      listeners.delete(channelOf(id));
      subscriber.unsubscribe(channelOf(id)).catch(() => undefined);
    },
    send: (id, text) => redis.publish(channelOf(id), text),
    async present(ids) {
      const counts = ids.length === 0 ? [] : await redis.pubsub("NUMSUB", ...ids.map(channelOf));
      return new Set(ids.filter((_, index) => Number(counts[2 * index + 1]) > 0));
    },
    isSettled,
    downMs,
    async sweep(run) {
      for await (const keys of redis.scanStream({ match: `${keysOf(run).prefix}:*`, count: 1000 })) {
        if (keys.length > 0) await redis.unlink(keys);
      }
      await redis.srem(RUNS, run);
    },
    close() {
      stop();
      redis.disconnect();
      subscriber.disconnect();
    },
  };
}

/** The runs whose coordinators are there. What killed ones have left is deleted on the way. */
export async function liveRuns(link: Link, known: string[] = []): Promise<Set<string>> {
  const runs = [...new Set([...known, ...(await link.redis.smembers(RUNS)).filter(isId)])];
  const live = await link.present(runs);
  if (!link.isSettled()) return new Set([...live, ...known]);
  for (const run of runs) if (!live.has(run)) await link.sweep(run);
  return live;
}
