import { Queue } from "bullmq";
import { sum } from "../../core/util/collections.ts";
import { RunStopped } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { keysOf, type Link, QUEUE } from "./connection.ts";
import { pack } from "./messages.ts";
import type { Crew } from "./worker-pool.ts";

const SPARE_JOBS = 4;
const MOST_BYTES = 64 * 2 ** 20;
/** A job that ends every worker that takes it, as by running it out of memory, must not go round for ever. */
const MOST_LOSSES = 5;

export interface Job {
  /** Plain JSON, for the worker. */
  task: unknown;
  /** Gets the first result that comes, and no other. Throws `Malformed` before it stores anything of a wrong one. */
  accept(result: unknown): void;
}

/** The jobs that are out. This list is the truth, and BullMQ's queue a copy of it that is mended when it differs. */
export interface Board {
  size(): number;
  isFull(): boolean;
  add(job: Job): Promise<void>;
  bytesOf(hash: string): Buffer | undefined;
  finish(hash: string, result: unknown): Promise<void>;
  /** Takes jobs back from workers that are gone, and adds again those that Redis has lost. */
  mend(): Promise<void>;
  close(): Promise<void>;
}

export function openBoard(link: Link, run: string, crew: Crew): Board {
  const { prefix, data } = keysOf(run);
  const queue = new Queue(QUEUE, {
    connection: link.redis,
    prefix,
    streams: { events: { maxLen: 10 } },
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  // The link reports a lost connection, and a failed command rejects.
  queue.on("error", () => {});
  const out = new Map<string, { bytes: Buffer; accept: Job["accept"]; lost: Set<string> }>();
  let numbers = 0;

  /** BullMQ's job holds nothing but its id, which is the hash of its task. */
  const enqueue = (hash: string): Promise<unknown> => queue.add("job", {}, { jobId: hash });

  return {
    size: () => out.size,
    isFull: () =>
      out.size >= 2 * crew.slots() + SPARE_JOBS || sum([...out.values()].map(({ bytes }) => bytes.length)) > MOST_BYTES,
    async add({ task, accept }) {
      const json = JSON.stringify({ number: ++numbers, task });
      const [hash, bytes] = [sha256(json), pack(json)];
      out.set(hash, { bytes, accept, lost: new Set() });
      await Promise.all([link.redis.hset(data, hash, bytes), enqueue(hash)]);
    },
    bytesOf: (hash) => out.get(hash)?.bytes,
    async finish(hash, result) {
      out.get(hash)?.accept(result);
      if (out.delete(hash)) await link.redis.hdel(data, hash);
    },
    async mend() {
      for (const { id, processedBy = "" } of (await queue.getActive()).filter(Boolean)) {
        const state = crew.stateOf(processedBy);
        if (id === undefined || state === "working") continue;
        if (state === "vanished" && out.get(id)?.lost.add(processedBy).size === MOST_LOSSES)
          throw new RunStopped(`${MOST_LOSSES} workers were lost while they held the same job`);
        // BullMQ would wait for the lock to lapse, and the lock is long because a trial can hold the thread.
        await link.redis.del(`${queue.toKey(id)}:lock`);
        await queue.remove(id);
      }
      const hashes = [...out.keys()];
      const exist = await Promise.all(hashes.map((hash) => link.redis.exists(queue.toKey(hash))));
      await Promise.all(hashes.filter((hash, index) => !exist[index] && out.has(hash)).map(enqueue));
    },
    close: () => queue.close(),
  };
}
