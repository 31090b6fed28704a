import { randomUUID } from "node:crypto";
import { orUndefined, RunStopped } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { type Connection, KEEP_SECONDS, keysOf } from "./connection.ts";
import { Malformed, pack, type Request, reply, unpack } from "./messages.ts";

const RESEND_MS = 2000;

/** A worker's requests to the coordinator of one run. */
export type Channel = Awaited<ReturnType<typeof openChannel>>;

export async function openChannel(connection: Connection, run: string) {
  const id = randomUUID();
  const { inbox, data } = keysOf(run);
  const waiting = new Map<
    number,
    { bytes: Buffer; old: boolean; resolve(value: unknown): void; reject(error: Error): void }
  >();
  const closedError = new RunStopped("this worker has left the run");
  let lastNumber = 0;
  let closed = false;

  function post(bytes: Buffer): void {
    // A message that Redis refuses is sent again like one that it lost.
    Promise.all([
      connection.redis.rpush(inbox, bytes),
      connection.redis.expire(inbox, KEEP_SECONDS),
      connection.send(run, ""),
    ]).catch(() => undefined);
  }
  async function resend(): Promise<void> {
    // If the inbox is not empty the coordinator is just slow, and resending would not help.
    if (waiting.size === 0 || connection.downMs() > 0 || (await connection.redis.llen(inbox)) > 0) return;
    for (const message of waiting.values()) {
      if (message.old) post(message.bytes);
      message.old = true;
    }
  }
  await connection.listen(id, (text) => {
    const { number = 0, value, dismissed } = orUndefined(() => reply.parse(JSON.parse(text))) ?? {};
    if (dismissed === undefined) waiting.get(number)?.resolve(value);
    else waiting.get(number)?.reject(new RunStopped(dismissed));
    waiting.delete(number);
  });
  const timer = setInterval(() => resend().catch(() => undefined), RESEND_MS / 2);

  /** Resends until it is answered, because Redis may lose messages. */
  const ask = (request: Request): Promise<unknown> =>
    new Promise((resolve, reject) => {
      if (closed) throw closedError;
      const bytes = pack(JSON.stringify({ from: id, number: ++lastNumber, request }));
      waiting.set(lastNumber, { bytes, old: false, resolve, reject });
      post(bytes);
    });

  return {
    id,
    ask,
    /** The data that has this hash. Undefined if the coordinator has none, as for a job that is done. */
    async fetch(hash: string): Promise<unknown> {
      for (;;) {
        const bytes = await connection.redis.hgetBuffer(data, hash);
        if (bytes) {
          const json = unpack(bytes);
          if (sha256(json) !== hash) throw new Malformed("data from the queue does not match its hash");
          return JSON.parse(json);
        }
        if ((await ask({ kind: "need", hash })) !== true) return undefined;
      }
    },
    close(): void {
      closed = true;
      clearInterval(timer);
      connection.stopListening(id);
      for (const { reject } of waiting.values()) reject(closedError);
      waiting.clear();
    },
  };
}
