import { once } from "node:events";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { messageOf } from "../../core/util/errors.ts";
import { BUILT_IN } from "../catalog.ts";
import { loadPlugins } from "../plugins.ts";
import type { RedisAddress } from "./address.ts";
import { briefly, connect, liveRuns } from "./connection.ts";
import { release } from "./messages.ts";
import { type Ending, type Hand, workShift } from "./serve-run.ts";

const POLL_MS = 250;

/** Takes part in every run that is offered through this Redis, until `stopping`. */
export async function serve(
  address: RedisAddress,
  given: Pick<Hand, "own" | "concurrency" | "notify">,
  stopping: AbortSignal,
): Promise<void> {
  const { own, concurrency, notify } = given;
  const { catalog, hashes } = await loadPlugins(own.plugins, BUILT_IN);
  const name = `${hostname()}:${process.pid}`;
  const hand: Hand = {
    ...given,
    catalog,
    hello: { kind: "hello", name, ...release(), plugins: hashes.plugins, slots: concurrency },
    slots: pLimit(concurrency),
  };
  const link = await connect(address, notify);
  notify(`The worker ${name} is waiting for work from Redis at ${address.shown}.`);

  // A shift that has ended stays here as long as its run lasts, so that a refused worker does not ask again.
  const shifts = new Map<string, { end(why: Ending): void; done: Promise<void> }>();
  let lastFault = "";
  function report(error: unknown): void {
    if (messageOf(error) !== lastFault && !stopping.aborted) notify(`Redis refused a command: ${messageOf(error)}`);
    lastFault = messageOf(error);
  }

  async function look(): Promise<void> {
    const live = await liveRuns(link, [...shifts.keys()]);
    for (const [run, shift] of shifts) {
      if (live.has(run)) continue;
      shift.end("over");
      await shift.done;
      shifts.delete(run);
      // Until it closed, this worker could still write to the run's keys.
      await link.sweep(run);
    }
    for (const run of live) {
      if (shifts.has(run) || stopping.aborted) continue;
      const ending = new AbortController();
      shifts.set(run, {
        end: (why) => ending.abort(why),
        done: workShift(link, run, hand, ending.signal).catch(report),
      });
    }
  }
  async function watch(): Promise<void> {
    while (!stopping.aborted) await Promise.all([look().catch(report), sleep(POLL_MS)]);
  }

  if (!stopping.aborted) await Promise.race([watch(), once(stopping, "abort")]);
  for (const { end } of shifts.values()) end("stopped");
  await briefly(Promise.all([...shifts.values()].map(({ done }) => done)), 15_000);
  link.close();
}
