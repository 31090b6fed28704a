import { once } from "node:events";
import { Worker } from "bullmq";
import type { LimitFunction } from "p-limit";
import { z } from "zod";
import { InputError, messageOf } from "../../core/util/errors.ts";
import { engageInBench } from "./bench-work.ts";
import { openLine } from "./channel.ts";
import { briefly, keysOf, type Link, QUEUE } from "./connection.ts";
import { hash, Malformed, parsed, type RequestOf, welcome } from "./messages.ts";
import type { Engagement, Workplace } from "./run-setup.ts";
import { engageInScan } from "./scan-jobs.ts";
import { shareCalls } from "./shared-calls.ts";
import { SILENCE_MS } from "./worker-pool.ts";

const PING_MS = 10_000;

/** A worker process, as all the runs that it serves share it. */
export interface Hand extends Pick<Workplace, "own" | "catalog" | "concurrency" | "notify"> {
  hello: RequestOf<"hello">;
  slots: LimitFunction;
}

/** Why a shift is ended from outside: the run is over, or the worker is told to stop. */
export type Ending = "over" | "stopped";

const jobData = z.object({ task: z.unknown() }).optional();

/** A worker's part in one run, from its hello until `ended`, or until it finds that it cannot do the work. */
export async function workShift(link: Link, run: string, hand: Hand, ended: AbortSignal): Promise<void> {
  const notify = (message: string): void => hand.notify(`Run ${run.slice(0, 8)}: ${message}`);
  const line = await openLine(link, run);
  const stop = new AbortController();
  const leaving = stop.signal;
  const left = once(leaving, "abort");
  const calls = shareCalls(line, leaving);
  const pings = setInterval(() => line.ask({ kind: "ping" }).catch(() => undefined), PING_MS);
  let farewell: Omit<RequestOf<"leave">, "kind"> | undefined;
  let engagement: Engagement | undefined;
  let consumer: Worker | undefined;
  let jobs = 0;

  function leave(words: typeof farewell, message: string): void {
    if (leaving.aborted) return;
    farewell = words;
    notify(message);
    stop.abort();
  }
  function fail(error: unknown): void {
    const reason = messageOf(error).replace(/\.$/, "");
    const why = !engagement ? "refused" : error instanceof InputError ? "input" : "fault";
    leave({ why, reason }, `${engagement ? "left, after a failure" : "refused"}: ${reason}.`);
  }
  function end(): void {
    const isOver = (ended.reason as Ending) === "over";
    leave(isOver ? undefined : { why: "stopped", reason: "" }, `${isOver ? "over" : "left"}. Jobs done here: ${jobs}.`);
  }

  /** After Redis has lost a job, it is queued again and may come to the worker that is still at it. */
  const inHand = new Map<string, Promise<void>>();
  async function perform(job: string, ready: Engagement): Promise<void> {
    const data = leaving.aborted ? undefined : parsed(jobData, await line.fetch(job), "job");
    if (!data) return;
    const result = await ready.perform(data.task);
    // The signal that stops a worker may have ended its commands too, and their errors are no results.
    if (leaving.aborted) return;
    await line.ask({ kind: "result", job, result });
    jobs++;
  }

  async function begin(): Promise<void> {
    const answer = parsed(welcome, await line.ask(hand.hello), "welcome");
    if ("refused" in answer) return leave(undefined, `refused: ${answer.refused}.`);
    const { command } = answer.offer;
    const engage = command === "bench" ? engageInBench : command === "scan" ? engageInScan : undefined;
    if (!engage) throw new Malformed("an offer of unknown work");
    const ready = await engage(answer.offer, { ...hand, line, calls, leaving, notify });
    await line.ask({ kind: "ready" });
    if (leaving.aborted) return;
    engagement = ready;
    notify(`joined, for ${command}.`);
    consumer = new Worker(
      QUEUE,
      async ({ id }) => {
        const job = parsed(hash, id, "job");
        const work = inHand.get(job) ?? hand.slots(perform, job, ready).finally(() => inHand.delete(job));
        inHand.set(job, work);
        await work.catch(fail);
      },
      {
        connection: link.redis,
        prefix: keysOf(run).prefix,
        name: line.id,
        concurrency: hand.concurrency,
        lockDuration: SILENCE_MS,
        lockRenewTime: PING_MS,
        drainDelay: 1,
        runRetryDelay: 1000,
      },
    );
    // These are about BullMQ's copy of a job, which the coordinator mends.
    consumer.on("error", () => {});
  }

  if (ended.aborted) end();
  else ended.addEventListener("abort", end);
  begin().catch(fail);
  await left;

  clearInterval(pings);
  const closing = consumer?.close(true);
  if (farewell) {
    // An answer that is on its way has been paid for.
    await briefly(calls.settled());
    await briefly(line.ask({ kind: "leave", ...farewell }));
  }
  line.close();
  engagement?.close();
  await briefly(Promise.resolve(closing));
}
