import { once } from "node:events";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { messageOf } from "../../core/util/errors.ts";
import { BUILT_IN } from "../catalog.ts";
import { loadPlugins } from "../plugins.ts";
import type { RedisAddress } from "./address.ts";
import { bestEffort, connect, liveRuns } from "./connection.ts";
import { release } from "./messages.ts";
import { type EndReason, serveRun, type WorkerProcess } from "./serve-run.ts";

const POLL_MS = 250;

/** Takes part in every run that is offered through this Redis, until `stopping`. */
export async function serve(
  address: RedisAddress,
  given: Pick<WorkerProcess, "own" | "concurrency" | "notify">,
  stopping: AbortSignal,
): Promise<void> {
  const { own, concurrency, notify } = given;
  const { catalog, hashes } = await loadPlugins(own.plugins, BUILT_IN);
  const name = `${hostname()}:${process.pid}`;
  const worker: WorkerProcess = {
    ...given,
    catalog,
    hello: { kind: "hello", name, ...release(), plugins: hashes.plugins, slots: concurrency },
    slots: pLimit(concurrency),
  };
  const connection = await connect(address, notify);
  notify(`The worker ${name} is waiting for work from Redis at ${address.shown}.`);

  // An entry stays until its run ends, so that a refused worker does not try to join again.
  const joined = new Map<string, { end(why: EndReason): void; done: Promise<void> }>();
  let lastError = "";
  function report(error: unknown): void {
    if (messageOf(error) !== lastError && !stopping.aborted) notify(`Redis refused a command: ${messageOf(error)}`);
    lastError = messageOf(error);
  }

  async function poll(): Promise<void> {
    const live = await liveRuns(connection, [...joined.keys()]);
    for (const [run, entry] of joined) {
      if (live.has(run)) continue;
      entry.end("over");
      await entry.done;
      joined.delete(run);
      // Until it closed, this worker could still write to the run's keys.
      await connection.deleteRun(run);
    }
    for (const run of live) {
      if (joined.has(run) || stopping.aborted) continue;
      const ending = new AbortController();
      joined.set(run, {
        end: (why) => ending.abort(why),
        done: serveRun(connection, run, worker, ending.signal).catch(report),
      });
    }
  }
  async function watch(): Promise<void> {
    while (!stopping.aborted) await Promise.all([poll().catch(report), sleep(POLL_MS)]);
  }

  if (!stopping.aborted) await Promise.race([watch(), once(stopping, "abort")]);
  for (const { end } of joined.values()) end("stopped");
  await bestEffort(Promise.all([...joined.values()].map(({ done }) => done)), 15_000);
  connection.close();
}
