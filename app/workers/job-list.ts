import { Queue } from "bullmq";
import { sum } from "../../core/util/collections.ts";
import { RunStopped } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { type Connection, keysOf, QUEUE } from "./connection.ts";
import { pack } from "./messages.ts";
import type { WorkerPool } from "./worker-pool.ts";

const SPARE_JOBS = 4;
const MAX_BYTES = 64 * 2 ** 20;
/** A job that crashes every worker, such as by exhausting memory, must not be retried forever. */
const MAX_WORKER_LOSSES = 5;

export interface Job {
  /** Plain JSON, for the worker. */
  task: unknown;
  /** Called with the first result only. Must throw `Malformed` before storing any part of an invalid one. */
  accept(result: unknown): void;
}

/** The pending jobs. This list is the source of truth, and BullMQ's queue is reconciled with it. */
export function createJobList(connection: Connection, run: string, pool: WorkerPool) {
  const { prefix, data } = keysOf(run);
  const queue = new Queue(QUEUE, {
    connection: connection.redis,
    prefix,
    streams: { events: { maxLen: 10 } },
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  // Outages are reported by the connection, and a failed command rejects.
  queue.on("error", () => {});
  const pending = new Map<string, { bytes: Buffer; accept: Job["accept"]; lost: Set<string> }>();
  let lastNumber = 0;

  /** BullMQ's job holds nothing but its id, which is the hash of its task. */
  const enqueue = (hash: string): Promise<unknown> => queue.add("job", {}, { jobId: hash });

  return {
    size: () => pending.size,
    isFull: () =>
      pending.size >= 2 * pool.slots() + SPARE_JOBS ||
      sum([...pending.values()].map(({ bytes }) => bytes.length)) > MAX_BYTES,
    async add({ task, accept }: Job): Promise<void> {
      const json = JSON.stringify({ number: ++lastNumber, task });
      const [hash, bytes] = [sha256(json), pack(json)];
      pending.set(hash, { bytes, accept, lost: new Set() });
      await Promise.all([connection.redis.hset(data, hash, bytes), enqueue(hash)]);
    },
    bytesOf: (hash: string) => pending.get(hash)?.bytes,
    async finish(hash: string, result: unknown): Promise<void> {
      pending.get(hash)?.accept(result);
      if (pending.delete(hash)) await connection.redis.hdel(data, hash);
    },
    /** Takes jobs back from workers that are gone, and adds again those that Redis has lost. */
    async reconcile(): Promise<void> {
      for (const { id, processedBy = "" } of (await queue.getActive()).filter(Boolean)) {
        const state = pool.stateOf(processedBy);
        if (id === undefined || state === "working") continue;
        if (state === "vanished" && pending.get(id)?.lost.add(processedBy).size === MAX_WORKER_LOSSES)
          throw new RunStopped(`${MAX_WORKER_LOSSES} workers were lost while they held the same job`);
        // BullMQ would wait for the lock to expire, and the lock is long because a trial can block the event loop.
        await connection.redis.del(`${queue.toKey(id)}:lock`);
        await queue.remove(id);
      }
      const hashes = [...pending.keys()];
      const exist = await Promise.all(hashes.map((hash) => connection.redis.exists(queue.toKey(hash))));
      await Promise.all(hashes.filter((hash, index) => !exist[index] && pending.has(hash)).map(enqueue));
    },
    close: () => queue.close(),
  };
}
