import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { APIS, type Respond, serve } from "../../core/models/providers/fixtures/servers.ts";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { newCache } from "../fixtures/cache.ts";
import {
  benchHere,
  contentOf,
  isBlocked,
  judged,
  localContent,
  machine,
  useEnv,
  verdict,
  workerHere,
} from "./fixtures/machines.ts";
import { eventually, kill, lacksRedis, startRedis } from "./fixtures/redis.ts";

const ANSWERED_FIRST = 20;
/** The default concurrency, so a worker with this many calls in flight starts no more. */
const HELD = 4;

/** A local run to compare with, and then a judge that answers some calls and holds the next until `resume`. */
async function stage() {
  const redis = await startRedis();
  const flags = judged();
  let holding = false;
  const held: (() => void)[] = [];
  const { received, env } = await serve((request, nth): Respond => {
    if (!holding || nth < ANSWERED_FIRST) return verdict(request);
    return (response) => void held.push(() => verdict(request)(response));
  });
  useEnv(env);
  const local = await localContent(flags);
  const needed = received.splice(0).length;
  holding = true;
  return {
    redis,
    flags: { ...flags, redis: redis.url },
    local,
    extraCalls: () => received.length - needed,
    needed,
    midway: () => eventually(() => expect(held).toHaveLength(HELD)),
    resume() {
      holding = false;
      for (const answer of held) answer();
    },
  };
}

describe.skipIf(lacksRedis("a killed worker, a restarted Redis and a killed coordinator"))("nothing is lost", () => {
  test("when a worker is killed, and only its unanswered calls are made again", async () => {
    const { redis, flags, local, extraCalls, midway, resume } = await stage();
    const doomed = machine(["worker", "--redis", redis.url]);
    const run = await benchHere(flags);
    await midway();
    await eventually(async () => expect((await redis.keys()).filter((key) => key.endsWith(":inbox"))).toEqual([]));
    await kill(doomed.child);
    resume();
    await workerHere(redis.url);
    await run.done;

    expect(run.log()).toContain("Lost the worker");
    expect(contentOf(run.out)).toEqual(local);
    expect(extraCalls()).toBe(HELD);
  });

  test("when Redis comes back empty, and the budget is neither reset nor charged twice", async () => {
    const { redis, flags, local, needed, extraCalls, midway, resume } = await stage();
    await workerHere(redis.url);
    const run = await benchHere({ ...flags, "max-calls": needed - 1 });
    await midway();
    await redis.stop();
    await run.says("Lost Redis");
    resume();
    await redis.start();
    await workerHere(redis.url);
    await expect(run.done).rejects.toThrow("--max-calls");
    expect([extraCalls(), run.models.judge?.spent.calls]).toEqual([-1, needed - 1]);

    await (await benchHere({ ...flags, out: run.out }, run.cache)).done;
    expect(contentOf(run.out)).toEqual(local);
    expect(extraCalls()).toBe(0);
  });

  test("when Redis comes back with old data, in which the jobs that were taken still wait", async () => {
    const { redis, flags, local, extraCalls, midway, resume } = await stage();
    const run = await benchHere(flags);
    await run.says("Waiting for a worker");
    await redis.withClient((client) => client.save());
    await workerHere(redis.url);
    await midway();
    await redis.stop();
    await run.says("Lost Redis");
    resume();
    await redis.start();
    await run.done;

    expect(contentOf(run.out)).toEqual(local);
    expect(extraCalls()).toBe(0);
  });

  test("when Redis goes silent and closes no connection, which counts as an outage", async () => {
    const { redis, flags, local, extraCalls, midway, resume } = await stage();
    const worker = await workerHere(redis.url);
    const run = await benchHere(flags);
    await midway();
    redis.signal("SIGSTOP");
    resume();
    for (const side of [run, worker]) await side.says("Lost Redis");
    redis.signal("SIGCONT");
    await run.done;

    expect(run.log()).toContain("Redis is back");
    expect(contentOf(run.out)).toEqual(local);
    expect(extraCalls()).toBe(0);
  });

  test("when the coordinator is killed, and what it left in Redis is deleted", async () => {
    const { redis, flags, local, extraCalls, midway, resume } = await stage();
    const [out, cache] = [join(folderWith(), "run"), newCache()];
    const files = { "run.json": JSON.stringify({ ...flags, out }) };
    const worker = await workerHere(redis.url);
    const doomed = machine(["bench", "--config", "run.json"], files, { SKILLSEC_CACHE_DIR: cache });
    await midway();
    await kill(doomed.child);
    await worker.says("over");
    await eventually(async () => expect(await redis.keys()).toEqual([]));
    resume();
    await (await benchHere({ ...flags, out }, cache)).done;

    expect(contentOf(out)).toEqual(local);
    expect(extraCalls()).toBe(HELD);
  });

  test("when the coordinator is interrupted: it saves the calls in flight, and takes its run out of Redis", async () => {
    const { redis, flags, local, extraCalls, midway, resume } = await stage();
    const [out, cache] = [join(folderWith(), "run"), newCache()];
    const files = { "run.json": JSON.stringify({ ...flags, out }) };
    await workerHere(redis.url);
    const { child, says } = machine(["bench", "--config", "run.json"], files, { SKILLSEC_CACHE_DIR: cache });
    await midway();
    child.kill("SIGINT");
    await says("Stopping");
    // Long enough for a coordinator that did not wait to have gone.
    await sleep(1200);
    resume();
    await eventually(() => expect(child.signalCode).toBe("SIGINT"));
    expect(extraCalls()).toBeLessThan(0);
    await eventually(async () => expect(await redis.keys()).toEqual([]));
    await (await benchHere({ ...flags, out }, cache)).done;

    expect(contentOf(out)).toEqual(local);
    expect(extraCalls()).toBe(0);
  });

  test("when a worker's Ctrl-C comes twice, as it does through a launcher", async () => {
    const { redis, flags, local, extraCalls, midway, resume } = await stage();
    const { child, says, status } = machine(["worker", "--redis", redis.url]);
    const run = await benchHere(flags);
    await midway();
    // Signals sent together could be merged into one.
    child.stderr.once("data", () => child.kill("SIGINT"));
    child.kill("SIGINT");
    await says("left");
    resume();
    expect(await status).toBe(0);
    await workerHere(redis.url);
    await run.done;

    expect(contentOf(run.out)).toEqual(local);
    expect(extraCalls()).toBe(0);
  });

  test("when another run fills the cache first: its replies win, even over calls in flight", async () => {
    const [redis, flags] = [await startRedis(), judged()];
    const held: (() => void)[] = [];
    const { env } = await serve((request, nth): Respond => {
      if (nth >= HELD) return verdict(request);
      return (response) => void held.push(() => APIS.openai.says(isBlocked(request) ? "ALLOW" : "BLOCK")(response));
    });
    useEnv(env);
    await workerHere(redis.url);
    const spread = await benchHere({ ...flags, redis: redis.url });
    await eventually(() => expect(held).toHaveLength(HELD));
    const first = await benchHere(flags, spread.cache);
    await first.done;
    for (const answer of held) answer();
    await spread.done;

    expect(contentOf(spread.out)).toEqual(contentOf(first.out));
  });
});
