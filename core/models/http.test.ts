import { createRequire } from "node:module";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../util/errors.ts";
import { loopback, proxyTo } from "./fixtures/loopback.ts";
import { askHub } from "./hub.ts";
import { scripted } from "./providers/fixtures/scripted.ts";
import { APIS, KEY, type Respond } from "./providers/fixtures/servers.ts";

/** The clock behind undici's limits on headers and bodies. */
const clock: { tick(ms: number): void } = createRequire(import.meta.url)("undici/lib/util/timers.js");

/** Names that only the test's proxy can reach. */
const REMOTE = { OPENAI_BASE_URL: "http://llm.test/v1", GOOGLE_GEMINI_BASE_URL: "http://llm.test" };
const SECURE = { OPENAI_BASE_URL: "https://llm.test/v1", GOOGLE_GEMINI_BASE_URL: "https://llm.test" };

afterEach(() => vi.unstubAllEnvs());

describe.each(["gemini", "openai"] as const)("%s", (api) => {
  const block = APIS[api].says("BLOCK");

  test("a remote server is asked through the proxy, a loopback one is not, and nothing global changes", async () => {
    const { start, env, received } = await scripted(api, block);
    const proxy = await proxyTo(env.GOOGLE_GEMINI_BASE_URL);
    const HTTP_PROXY = proxy.url.replace("//", "//me:p%40ss@");
    const before = getGlobalDispatcher();
    expect(await (await start({ env: { HTTP_PROXY } })).ask()).toBe("BLOCK");
    expect(proxy.requests).toEqual([]);
    expect(await (await start({ env: { HTTP_PROXY, ...REMOTE } })).ask()).toBe("BLOCK");
    expect(proxy.requests.map(({ headers }) => headers["proxy-authorization"])).toEqual([`Basic ${btoa("me:p@ss")}`]);
    expect(received).toHaveLength(2);
    expect(getGlobalDispatcher()).toBe(before);
  });

  /** A gateway that redirects every request to the same path at `origin`. */
  async function redirectingTo(origin: string): Promise<Record<string, string>> {
    const { url } = await loopback((request, response) =>
      response.writeHead(307, { location: origin + request.url }).end(),
    );
    return { OPENAI_BASE_URL: `${url}/v1`, GOOGLE_GEMINI_BASE_URL: url };
  }

  test("neither the key nor the prompt follows a redirect to another server", async () => {
    const { start, env, received } = await scripted(api, block);
    const model = await start({ env: await redirectingTo(env.GOOGLE_GEMINI_BASE_URL) });
    await expect(model.ask()).rejects.toThrow(`redirects to ${env.GOOGLE_GEMINI_BASE_URL}`);
    expect(received).toEqual([]);
  });

  test.each([
    ["HTTP/1.1 407 Proxy Authentication Required\r\n\r\n", /proxy in HTTPS_PROXY refused the connection \(HTTP 407/],
    ["HTTP/1.1 502 Bad Gateway\r\n\r\n", /HTTP 502, through the proxy in HTTPS_PROXY/],
    ["", /through the proxy in HTTPS_PROXY/],
  ])("HTTPS asks for a tunnel, without the key, and the answer %j is named", async (answer, message) => {
    const { start } = await scripted(api, block);
    const proxy = await loopback(() => {});
    proxy.server.on("connect", (_, socket: Duplex) => socket.end(answer));
    const limits = { retries: 0, timeoutSeconds: 5 };
    await expect((await start({ limits, env: { HTTPS_PROXY: proxy.url, ...SECURE } })).ask()).rejects.toThrow(message);
    expect(proxy.requests.map(({ url }) => url)).toEqual(["llm.test:443"]);
    expect(JSON.stringify(proxy.requests[0]?.headers)).not.toContain(KEY);
  });

  test("a proxy that wants a password for plain HTTP stops the run", async () => {
    const { start } = await scripted(api, block);
    const proxy = await loopback((_, response) => response.writeHead(407).end("Sign in"));
    const { ask } = await start({ env: { HTTP_PROXY: proxy.url, ...REMOTE } });
    await expect(ask()).rejects.toThrow(/proxy in HTTP_PROXY refused the connection \(HTTP 407/);
  });

  test("a proxy that is not HTTP stops the run, and its password is not shown", async () => {
    const { start } = await scripted(api, block);
    const asked = (await start({ env: { HTTPS_PROXY: "socks5://me:hunter2@proxy.test", ...SECURE } })).ask();
    await expect(asked).rejects.toThrow(InputError);
    await expect(asked).rejects.toThrow(/^HTTPS_PROXY must be an HTTP proxy's URL(?!.*hunter2)/);
  });

  test.each(["direct", "proxy"])("headers and body may each take over 300 s (%s)", async (route) => {
    const before = getGlobalDispatcher();
    // Node's own dispatcher has a clock that cannot be moved.
    setGlobalDispatcher(new Agent());
    onTestFinished(() => setGlobalDispatcher(before));
    const wait = async (): Promise<void> => {
      for (const ms of [1000, 400_000]) {
        await sleep(30);
        clock.tick(ms);
      }
    };
    const slow: Respond = async (response) => {
      await wait();
      response.writeHead(200, { "content-type": "application/json" }).write(" ");
      await wait();
      block(Object.assign(response, { writeHead: () => response }));
    };
    const { start, env } = await scripted(api, slow);
    const proxied = { HTTP_PROXY: (await proxyTo(env.GOOGLE_GEMINI_BASE_URL)).url, ...REMOTE };
    const model = await start({ limits: { retries: 0, timeoutSeconds: 900 }, env: route === "proxy" ? proxied : {} });
    expect(await model.ask()).toBe("BLOCK");
  });
});

describe("the hub", () => {
  /** A mirror behind a proxy, which redirects to a file store on this machine. */
  async function hub(needsToken: boolean) {
    const store = await loopback((_, response) => response.end("weights"));
    const mirror = await loopback(({ headers }, response) =>
      response.writeHead(needsToken && !headers.authorization ? 401 : 302, { location: store.url }).end(),
    );
    const proxy = await proxyTo(mirror.url);
    const env = { HF_ENDPOINT: "http://hub.test", HF_TOKEN: "hf_canary", http_proxy: proxy.url, no_proxy: "x.test" };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    return { store, mirror, proxy };
  }

  test.each([
    [true, false, [undefined]],
    [true, true, [undefined, "Bearer hf_canary"]],
    [false, false, ["Bearer hf_canary"]],
  ])("public model: %s, closed mirror: %s. The token follows no redirect", async (isPublic, closed, tokens) => {
    const { store, mirror, proxy } = await hub(closed);
    expect(await (await askHub({ id: "a/b", isPublic }, "file", "GET")).text()).toBe("weights");
    expect(mirror.requests.map(({ headers }) => headers.authorization)).toEqual(tokens);
    expect(proxy.requests).toHaveLength(tokens.length);
    expect(store.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  test.each([
    ["HF_TOKEN", "hf_canary\nx"],
    ["HF_ENDPOINT", "http://me:canary@hub.test"],
    ["HF_ENDPOINT", "hub.test"],
  ])("a malformed %s is named, and not shown", async (name, value) => {
    await hub(false);
    vi.stubEnv(name, value);
    await expect(askHub({ id: "a/b", isPublic: false }, "file", "GET")).rejects.toThrow(RegExp(`^${name}(?!.*canary)`));
  });
});
