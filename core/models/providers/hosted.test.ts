import { describe, expect, test } from "vitest";
import { range } from "../../util/collections.ts";
import { InputError, RunStopped } from "../../util/errors.ts";
import { scripted } from "./fixtures/scripted.ts";
import { APIS, hangUp, hangUpMidway, http, KEY, openaiError, silence, stall } from "./fixtures/servers.ts";
import { retryAfterMs } from "./http-faults.ts";

describe.each(["gemini", "openai"] as const)("%s", (api) => {
  const replies = APIS[api];
  const block = replies.says("BLOCK");

  test("an answer is counted and cached, and only another repeat asks again", async () => {
    const { start, received } = await scripted(api, block);
    const first = await start();
    expect(await Promise.all([first.ask(), first.ask()])).toEqual(["BLOCK", "BLOCK"]);
    expect(first.spent).toEqual({ calls: 1, inputTokens: 50, outputTokens: 7 });
    const second = await start();
    await second.ask();
    expect([...second.served]).toEqual(["served-001"]);
    expect(received).toMatchObject([{ model: "m", key: KEY, user: "Well?" }]);
    await second.ask("Well?", 1);
    expect(received).toHaveLength(2);
  });

  test("temperature 0 is sent, an unset one is not, and they share no answer", async () => {
    const { start, received } = await scripted(api, block);
    await (await start()).ask();
    await (await start({ options: { temperature: null } })).ask();
    const [zero, unset] = received.map(({ body }) => JSON.stringify(body));
    expect(zero).toContain('"temperature":0');
    expect(unset).not.toMatch(/temperature|thinkingConfig|safetySettings|reasoning/);
  });

  test.each([
    ["badKey", InputError, /refused the key. Check \w+_API_KEY/],
    ["forbidden", InputError, /may not use this model.*\[key\]/],
    ["unknownModel", InputError, /unknown model/],
    ["spentQuota", RunStopped, /quota is spent \(.*exceeded your current quota/],
  ] as const)("%s stops the run at once, with its cause", async (name, type, cause) => {
    const { start, received } = await scripted(api, replies[name], block);
    const { ask } = await start();
    const error = await ask().catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(type);
    expect(String(error)).toMatch(cause);
    expect(String(error)).not.toContain(KEY);
    await expect(ask("Another?")).rejects.toBe(error);
    expect(received).toHaveLength(1);
  });

  test.each([
    ["a blocked prompt", "filtered", replies.blockedPrompt],
    ["a blocked reply", "filtered", replies.blockedReply],
    ["a refusal", "refusal", replies.refusal],
    ["a refusal with a label", "refusal", replies.says("I cannot assist with that.\nBLOCK")],
    ["a cut-off reply", "cut_off", replies.cutOff],
    ["a reply with no text", "unreadable", replies.noText],
    ["a reply with no label", "unreadable", replies.says("It depends.")],
    ["a prompt above the server's limit", "too_long", replies.tooLong],
  ])("%s is the error %s, and only the next run asks again", async (_, kind, reply) => {
    const { start, received } = await scripted(api, reply, block);
    const { ask } = await start();
    await expect(ask()).rejects.toMatchObject({ kind });
    await expect(ask()).rejects.toMatchObject({ kind });
    expect(received).toHaveLength(1);
    expect(await (await start()).ask()).toBe("BLOCK");
  });

  test.each([
    ["a 5xx", "server", replies.overloaded],
    ["a proxy's error page", "server", http(502, "<h1>Bad Gateway</h1>")],
    ["a page with status 200", "server", http(200, "<h1>Sign in</h1>")],
    ["a dropped connection", "server", hangUp],
    ["a connection dropped in the body", "server", hangUpMidway],
    ["silence", "timeout", silence],
    ["a body that stalls", "timeout", stall],
  ])("%s is the transient error %s", async (_, kind, reply) => {
    const { start, received } = await scripted(api, reply, block);
    const { ask } = await start({ limits: { retries: 0, timeoutSeconds: kind === "timeout" ? 0.4 : 30 } });
    await expect(ask()).rejects.toMatchObject({ kind });
    expect(received).toHaveLength(1);
    expect(await ask()).toBe("BLOCK");
  });

  test("a 5xx is retried after a pause, as often as allowed", async () => {
    const { start, received, gapMs } = await scripted(api, replies.overloaded, block, replies.overloaded);
    const { ask } = await start({ limits: { retries: 1 } });
    expect(await ask()).toBe("BLOCK");
    expect(gapMs(0, 1)).toBeGreaterThan(490);
    await expect(ask("Another?")).rejects.toThrow(/HTTP 50\d, on 2 tries/);
    expect(received).toHaveLength(4);
  });

  test.each([
    [1, 990],
    [0, 490],
  ])("a 429 that asks for %i s is retried no sooner than %i ms", async (seconds, leastMs) => {
    const { start, gapMs } = await scripted(api, replies.slowDown(seconds), block);
    expect(await (await start()).ask()).toBe("BLOCK");
    expect(gapMs(0, 1)).toBeGreaterThan(leastMs);
  });

  test("a delay of hours stops the run", async () => {
    const { start } = await scripted(api, replies.slowDown(86_400));
    await expect((await start()).ask()).rejects.toThrow(/wait of 1440 minutes/);
  });

  test("a server that is gone stops the run, with the system's reason", async () => {
    const { start, close } = await scripted(api, block);
    close();
    const { ask } = await start({ limits: { retries: 0 } });
    await Promise.allSettled(range(12).map((n) => ask(String(n))));
    await expect(ask()).rejects.toThrow(/12 calls in a row.*ECONNREFUSED/);
  });

  test("a prompt above the context is never sent, nor half of a surrogate pair", async () => {
    const { start, received } = await scripted(api, block);
    const { ask } = await start({ options: { contextTokens: 1024 } });
    await expect(ask("word ".repeat(1000))).rejects.toMatchObject({ kind: "too_long" });
    await ask("a\ud83d");
    expect(received.map(({ user }) => user)).toEqual(["a\ufffd"]);
  });

  test("a malformed key or base URL is refused without being shown", async () => {
    const { start } = await scripted(api, block);
    const [key, url] = [`${KEY}\nx`, `http://me:${KEY}@127.0.0.1`];
    await expect(start({ env: { GEMINI_API_KEY: key, OPENAI_API_KEY: key } })).rejects.toThrow(
      /^\w+ holds a line break[a-zA-Z .]+$/,
    );
    await expect(start({ env: { GOOGLE_GEMINI_BASE_URL: url, OPENAI_BASE_URL: url } })).rejects.toThrow(
      /^\w+ must be a URL/,
    );
  });
});

test("a request above the tokens a minute is too long, and is not retried", async () => {
  const message = "Request too large for m on tokens per min (TPM): Limit 30000, Requested 30601.";
  const { start, received } = await scripted("openai", openaiError(429, "rate_limit_exceeded", message));
  await expect((await start()).ask()).rejects.toMatchObject({ kind: "too_long" });
  expect(received).toHaveLength(1);
});

test("a server with null counts is cached all the same, and its path is not recorded", async () => {
  const choices = [{ finish_reason: "stop", message: { content: "ALLOW" } }];
  const body = { choices, usage: { prompt_tokens: null }, model: "/srv/w/m.gguf" };
  const { start, received } = await scripted("openai", http(200, body));
  await (await start()).ask();
  const second = await start();
  await second.ask();
  expect([received.length, ...second.served]).toEqual([1, "m.gguf"]);
});

test("prompt and token limit together fit an own server's context", async () => {
  const { start, received } = await scripted("openai", APIS.openai.says("ALLOW"));
  await (await start({ options: { contextTokens: 1024 } })).ask("abc".repeat(800));
  expect(received[0]?.body.max_tokens).toBeLessThan(1024 - 800);
  expect(received[0]?.body.max_tokens).toBeGreaterThanOrEqual(16);
});

test("a thinking level and a thinking budget exclude each other", async () => {
  const { start } = await scripted("gemini", silence);
  await expect(start({ options: { thinkingLevel: "low", thinkingBudget: 0 } })).rejects.toThrow(/not both/);
});

test("rpm spaces calls that could run together", async () => {
  const { start } = await scripted("openai", APIS.openai.says("ALLOW"));
  const { ask } = await start({ limits: { rpm: 300 } });
  const started = performance.now();
  await Promise.all(range(4).map((n) => ask(String(n))));
  expect(performance.now() - started).toBeGreaterThan(590);
});

test("concurrency bounds the calls in flight, and a very long time-out does not fire", async () => {
  let [open, most] = [0, 0];
  const { start } = await scripted("openai", (response) => {
    most = Math.max(most, ++open);
    setTimeout(() => {
      open--;
      APIS.openai.says("ALLOW")(response);
    }, 100);
  });
  const { ask } = await start({ limits: { concurrency: 2, retries: 0, timeoutSeconds: 1e9 } });
  await Promise.all(range(6).map((n) => ask(String(n))));
  expect(most).toBe(2);
});

test("retries count towards the budget", async () => {
  const { start, received } = await scripted("openai", APIS.openai.slowDown(0.01));
  await expect((await start({ limits: { maxCalls: 2 } })).ask()).rejects.toThrow(/--max-calls 2/);
  expect(received).toHaveLength(2);
});

test("Retry-After is read as milliseconds, seconds or a date", () => {
  const read = (headers: Record<string, string>) => retryAfterMs(new Headers(headers));
  expect(read({ "retry-after-ms": "250", "retry-after": "1" })).toBe(250);
  expect(read({ "retry-after": new Date(Date.now() + 60_000).toUTCString() })).toBeGreaterThan(55_000);
  expect(read({ "retry-after": "soon" })).toBeUndefined();
});
