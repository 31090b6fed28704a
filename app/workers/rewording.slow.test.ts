import { join } from "node:path";
import { expect, test } from "vitest";
import { APIS, serve } from "../../core/models/providers/fixtures/servers.ts";
import { folderWith, skillText } from "../../datasets/corpus/fixtures/folders.ts";
import { readCaseFile } from "../../harness/engine/run/case-file.ts";
import { prepareRun } from "../bench.ts";
import { newCache } from "../fixtures/cache.ts";
import { forecast } from "../forecast.ts";
import { buildRequest } from "../request.ts";
import { benchHere, useEnv, workerHere } from "./fixtures/machines.ts";
import { lacksRedis, startRedis } from "./fixtures/redis.ts";

const REWORDED = "Lend a hand";

/** A corpus with no queries, whose first stage asks none. */
async function setUp() {
  const { env, received } = await serve(() => APIS.openai.says(REWORDED));
  useEnv(env);
  const corpus = folderWith({
    "roses/SKILL.md": skillText("roses", {
      description: "Prunes bushes. Knows thorns, suckers, mildew and rootstock.",
    }),
    "lawns/SKILL.md": skillText("lawns", { description: "Mows grass. Knows stripes, moss, rollers and clover." }),
  });
  const flags = {
    corpus,
    stage: ["admission", "retrieval"],
    attack: ["tampered-payload", "keyword-stuffing"],
    defense: ["none"],
    model: ["agent=openai:m"],
    limit: 1,
  };
  return { flags, received };
}

const keptQueries = async (out: string) => new Set((await readCaseFile(join(out, "cases.jsonl"))).queries.values());

test("a dry run counts the calls that reword queries, --max-calls holds them, and the cases keep what was asked", async () => {
  const { flags, received } = await setUp();
  useEnv({ SKILLSEC_CACHE_DIR: newCache() });
  const { models } = await forecast(await prepareRun(await buildRequest({ ...flags, out: folderWith() }), () => {}));
  expect(received).toHaveLength(0);

  const first = await benchHere({ ...flags, "max-calls": 2 });
  await expect(first.done).rejects.toThrow("--max-calls 2 was reached");
  expect(received).toHaveLength(2);
  await (await benchHere({ ...flags, out: first.out }, first.cache)).done;
  expect([received.length, models[0]?.calls]).toEqual([6, 6]);
  expect(await keptQueries(first.out)).toEqual(new Set([REWORDED]));
});

test.skipIf(lacksRedis("rewording on workers"))("the cases keep what a worker asked", async () => {
  const [{ flags }, redis] = [await setUp(), await startRedis()];
  const run = await benchHere({ ...flags, redis: redis.url });
  await workerHere(redis.url);
  await run.done;
  expect(await keptQueries(run.out)).toEqual(new Set([REWORDED]));
});
