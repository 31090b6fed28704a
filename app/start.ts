import { startModels } from "../core/models/chat/roles.ts";
import type { RunObserver } from "../harness/engine/run/run.ts";
import type { PreparedRun } from "./bench.ts";
import { benchOnThreads } from "./threads/bench.ts";

/** Starts a run in this process or on workers. Workers make all model calls, so this process then needs no API key. */
export function startRun(run: PreparedRun, notify: (message: string) => void) {
  const { redis, limits } = run.request;
  const models = startModels(run.connected, redis ? undefined : limits);
  return {
    /** Their usage counters include calls made on workers. */
    models,
    complete: async (observer: RunObserver) =>
      redis
        ? (await import("./workers/bench-jobs.ts")).benchOnWorkers(redis, run, models, observer, notify)
        : benchOnThreads(run, models, observer),
  };
}
