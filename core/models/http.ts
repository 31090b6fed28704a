import type { Dispatcher, RequestInit as UndiciInit } from "undici";
import { InputError, messageOf } from "../util/errors.ts";
import { createMemo, once } from "../util/memo.ts";
import { bypassesProxy, type ProxySetting, proxySetting, proxyUrl } from "./proxy.ts";

/** No reply came. The message holds no address and no key, so it may be stored in a row. */
export class Unreachable extends Error {}

/** undici waits 300 s for headers, and as long for each piece of a body. 0 is no limit. */
type Timeouts = Pick<Dispatcher.DispatchOptions, "headersTimeout" | "bodyTimeout">;

interface FetchOptions extends Timeouts {
  /** Refuses a redirect to another origin. `fetch` would drop `Authorization`, but send on any other header and the body. */
  sameOrigin?: boolean;
}

const loadUndici = once(() => {
  // The package installs a global dispatcher where there is none yet. This makes Node install its own first.
  new Headers();
  return import("undici");
});

const agents = createMemo(16);

export const causesOf = (error: unknown): Error[] => (error instanceof Error ? [error, ...causesOf(error.cause)] : []);

/** The system error code, such as ECONNREFUSED. Unlike a message, it contains no address or key. */
export const codeOf = (error: unknown): string =>
  causesOf(error)
    .map((cause) => ("code" in cause ? cause.code : undefined))
    .find((code) => typeof code === "string") ?? "cause unknown";

function fetchError(error: unknown, proxy: ProxySetting | undefined): Error {
  const causes = causesOf(error);
  const badSetting = causes.find((cause) => cause instanceof InputError);
  if (badSetting) return badSetting;
  if (!proxy) return new Unreachable(codeOf(error));
  const status = /^Proxy [\w ]+\((\d+)\)/.exec(messageOf(causes.at(-1)))?.[1];
  if (status === "407" || status === "403") {
    return new InputError(
      `The proxy in ${proxy.variable} refused the connection (HTTP ${status}). Check the user and password in its URL, or list the server in NO_PROXY.`,
    );
  }
  return new Unreachable(`${status ? `HTTP ${status}` : codeOf(error)}, through the proxy in ${proxy.variable}`);
}

function proxyAgent({ Pool, ProxyAgent }: Awaited<ReturnType<typeof loadUndici>>, uri: string): Dispatcher {
  function clientFactory(origin: URL, options: object): Dispatcher {
    const pool = new Pool(origin, options);
    const openTunnel = pool.connect.bind(pool);
    // If a proxy hangs up, undici retries the tunnel forever. Wrapping the error stops that.
    const connect = (target: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> =>
      openTunnel(target).catch((cause: unknown) => {
        throw new Error("no tunnel", { cause });
      });
    return Object.assign(pool, { connect });
  }
  // Proxies commonly allow a tunnel to port 443 only, so plain HTTP is forwarded.
  return new ProxyAgent({ uri, clientFactory, proxyTunnel: false });
}

/** A `fetch` that follows the proxy variables of `env`, at each redirect too. It changes nothing global. */
export async function createFetch(
  env: NodeJS.ProcessEnv,
  { sameOrigin, ...timeouts }: FetchOptions = {},
): Promise<typeof fetch> {
  // A dispatcher is only sure to work with the `fetch` of its own version, and Node's varies.
  const undici = await loadUndici();

  function routeOf(url: URL): { agent: Dispatcher; proxy?: ProxySetting } {
    const proxy = proxySetting(url, env);
    // The global dispatcher may carry the host program's certificates or proxy.
    if (!proxy) return { agent: undici.getGlobalDispatcher() };
    if (bypassesProxy(url, env)) return { agent: agents("direct", () => new undici.Agent()) };
    const uri = proxyUrl(proxy);
    return { agent: agents(uri, () => proxyAgent(undici, uri)), proxy };
  }

  return async (url, init) => {
    let route: ReturnType<typeof routeOf> | undefined;
    const dispatch: Dispatcher["dispatch"] = (options, handler) => {
      const target = new URL(String(options.origin));
      if (sameOrigin && target.origin !== new URL(String(url)).origin) {
        throw new InputError(
          `The model's server redirects to ${target.origin}, where nothing was sent. If you trust that server, put its address in the base URL.`,
        );
      }
      route = routeOf(target);
      return route.agent.dispatch({ ...options, ...timeouts }, handler);
    };
    const dispatcher = Object.assign(new undici.Dispatcher(), { dispatch });
    const response = await undici
      .fetch(String(url), { ...(init as UndiciInit), dispatcher })
      .catch((error: unknown) => {
        throw fetchError(error, route?.proxy);
      });
    return response as Response;
  };
}
