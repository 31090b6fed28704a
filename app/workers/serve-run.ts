import { once } from "node:events";
import { Worker } from "bullmq";
import type { LimitFunction } from "p-limit";
import { z } from "zod";
import { InputError, messageOf } from "../../core/util/errors.ts";
import { prepareBenchJobs } from "./bench-work.ts";
import { openChannel } from "./channel.ts";
import { bestEffort, type Connection, keysOf, QUEUE } from "./connection.ts";
import { hash, helloReply, Malformed, parsed, type RequestOf } from "./messages.ts";
import type { JobRunner, RunContext } from "./run-setup.ts";
import { prepareScanJobs } from "./scan-jobs.ts";
import { shareCalls } from "./shared-calls.ts";
import { WORKER_TIMEOUT_MS } from "./worker-pool.ts";

const PING_MS = 10_000;

/** State shared by all the runs that one worker process serves. */
export interface WorkerProcess extends Pick<RunContext, "own" | "catalog" | "concurrency" | "notify"> {
  hello: RequestOf<"hello">;
  slots: LimitFunction;
}

export type EndReason = "over" | "stopped";

const jobData = z.object({ task: z.unknown() }).optional();

/** Joins a run and does its jobs until `ended`, or until the worker is refused or fails. */
export async function serveRun(
  connection: Connection,
  run: string,
  worker: WorkerProcess,
  ended: AbortSignal,
): Promise<void> {
  const notify = (message: string): void => worker.notify(`Run ${run.slice(0, 8)}: ${message}`);
  const channel = await openChannel(connection, run);
  const stop = new AbortController();
  const leaving = stop.signal;
  const left = once(leaving, "abort");
  const calls = shareCalls(channel, leaving);
  const pings = setInterval(() => channel.ask({ kind: "ping" }).catch(() => undefined), PING_MS);
  let leaveRequest: Omit<RequestOf<"leave">, "kind"> | undefined;
  let runner: JobRunner | undefined;
  let consumer: Worker | undefined;
  let jobs = 0;

  function leave(request: typeof leaveRequest, message: string): void {
    if (leaving.aborted) return;
    leaveRequest = request;
    notify(message);
    stop.abort();
  }
  function fail(error: unknown): void {
    const reason = messageOf(error).replace(/\.$/, "");
    const why = !runner ? "refused" : error instanceof InputError ? "input" : "fault";
    leave({ why, reason }, `${runner ? "left, after a failure" : "refused"}: ${reason}.`);
  }
  function end(): void {
    const isOver = (ended.reason as EndReason) === "over";
    leave(isOver ? undefined : { why: "stopped", reason: "" }, `${isOver ? "over" : "left"}. Jobs done here: ${jobs}.`);
  }

  /** A job that Redis lost is queued again, and may reach the worker that is still running it. */
  const running = new Map<string, Promise<void>>();
  async function perform(job: string, ready: JobRunner): Promise<void> {
    const data = leaving.aborted ? undefined : parsed(jobData, await channel.fetch(job), "job");
    if (!data) return;
    const result = await ready.perform(data.task);
    // The signal that stops a worker may also have killed its subprocesses. Their errors must not become results.
    if (leaving.aborted) return;
    await channel.ask({ kind: "result", job, result });
    jobs++;
  }

  async function begin(): Promise<void> {
    const answer = parsed(helloReply, await channel.ask(worker.hello), "welcome");
    if ("refused" in answer) return leave(undefined, `refused: ${answer.refused}.`);
    const { command } = answer.offer;
    const prepare = command === "bench" ? prepareBenchJobs : command === "scan" ? prepareScanJobs : undefined;
    if (!prepare) throw new Malformed("an offer of unknown work");
    const ready = await prepare(answer.offer, { ...worker, channel, calls, leaving, notify });
    await channel.ask({ kind: "ready" });
    if (leaving.aborted) return;
    runner = ready;
    notify(`joined, for ${command}.`);
    consumer = new Worker(
      QUEUE,
      async ({ id }) => {
        const job = parsed(hash, id, "job");
        const work = running.get(job) ?? worker.slots(perform, job, ready).finally(() => running.delete(job));
        running.set(job, work);
        await work.catch(fail);
      },
      {
        connection: connection.redis,
        prefix: keysOf(run).prefix,
        name: channel.id,
        concurrency: worker.concurrency,
        lockDuration: WORKER_TIMEOUT_MS,
        lockRenewTime: PING_MS,
        drainDelay: 1,
        runRetryDelay: 1000,
      },
    );
    // These errors concern BullMQ's copy of a job, which the coordinator reconciles.
    consumer.on("error", () => {});
  }

  if (ended.aborted) end();
  else ended.addEventListener("abort", end);
  begin().catch(fail);
  await left;

  clearInterval(pings);
  const closing = consumer?.close(true);
  if (leaveRequest) {
    // Calls in flight are already paid for, so wait for their replies.
    await bestEffort(calls.settled());
    await bestEffort(channel.ask({ kind: "leave", ...leaveRequest }));
  }
  channel.close();
  runner?.close();
  await bestEffort(Promise.resolve(closing));
}
