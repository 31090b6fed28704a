import { randomUUID } from "node:crypto";
import { RunStopped } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { KEEP_SECONDS, keysOf, type Link } from "./connection.ts";
import { Malformed, pack, type Request, readJson, reply, unpack } from "./messages.ts";

const RESEND_MS = 2000;

/** A worker's way to one run's coordinator. */
export interface Line {
  id: string;
  /** Says it again until it is answered, so that nothing rests on what Redis keeps. */
  ask(request: Request): Promise<unknown>;
  /** The data that has this hash. Undefined if the coordinator has none, as for a job that is done. */
  fetch(hash: string): Promise<unknown>;
  /** Whatever still waits for an answer fails. */
  close(): void;
}

export async function openLine(link: Link, run: string): Promise<Line> {
  const id = randomUUID();
  const { inbox, data } = keysOf(run);
  const waiting = new Map<
    number,
    { bytes: Buffer; old: boolean; resolve(value: unknown): void; reject(error: Error): void }
  >();
  const over = new RunStopped("this worker has left the run");
  let numbers = 0;
  let closed = false;

  function post(bytes: Buffer): void {
    // A message that Redis refuses is sent again like one that it lost.
    Promise.all([link.redis.rpush(inbox, bytes), link.redis.expire(inbox, KEEP_SECONDS), link.send(run, "")]).catch(
      () => undefined,
    );
  }
  async function resend(): Promise<void> {
    // With messages in the inbox the coordinator is only behind, and more would not help.
    if (waiting.size === 0 || link.downMs() > 0 || (await link.redis.llen(inbox)) > 0) return;
    for (const message of waiting.values()) {
      if (message.old) post(message.bytes);
      message.old = true;
    }
  }
  await link.listen(id, (text) => {
    const { number = 0, value, dismissed } = readJson(reply, () => text) ?? {};
    if (dismissed === undefined) waiting.get(number)?.resolve(value);
    else waiting.get(number)?.reject(new RunStopped(dismissed));
    waiting.delete(number);
  });
  const timer = setInterval(() => resend().catch(() => undefined), RESEND_MS / 2);

  const ask: Line["ask"] = (request) =>
    new Promise((resolve, reject) => {
      if (closed) throw over;
      const bytes = pack(JSON.stringify({ from: id, number: ++numbers, request }));
      waiting.set(numbers, { bytes, old: false, resolve, reject });
      post(bytes);
    });

  return {
    id,
    ask,
    async fetch(hash) {
      for (;;) {
        const bytes = await link.redis.hgetBuffer(data, hash);
        if (bytes) {
          const json = unpack(bytes);
          if (sha256(json) !== hash) throw new Malformed("data from the queue does not match its hash");
          return JSON.parse(json);
        }
        if ((await ask({ kind: "need", hash })) !== true) return undefined;
      }
    },
    close() {
      closed = true;
      clearInterval(timer);
      link.stopListening(id);
      for (const { reject } of waiting.values()) reject(over);
      waiting.clear();
    },
  };
}
