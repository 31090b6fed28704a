import type { Redis } from "ioredis";
import type { RedisAddress } from "./address.ts";

/** How long others get to come back after Redis has, before they count as gone. */
const SETTLE_MS = 10_000;
const BEAT_MS = 1000;
/** Counted in beats and not by the clock, so that a trial that holds the thread is not taken for an outage. */
const SILENT_BEATS = 10;

function causeOf(address: RedisAddress, error: NodeJS.ErrnoException | undefined): string {
  const { password, tls } = address.options();
  // An error object holds the command that failed, password and all, so only its code or message is ever used.
  const fault = error?.code ?? error?.message;
  if (fault === undefined || fault === "ETIMEDOUT")
    return `it does not answer${tls ? ". If it has no TLS, write redis://" : ""}`;
  if (/^(?:NOAUTH|WRONGPASS)/.test(fault)) return "it wants another user name or password";
  if (/SELF_SIGNED|^UNABLE_TO_(?:VERIFY|GET_ISSUER)/.test(fault))
    return `its certificate is not trusted (${fault}). To trust your own authority, name its file in NODE_EXTRA_CA_CERTS`;
  if (fault === "ERR_TLS_CERT_ALTNAME_INVALID") return "its certificate is for another host name";
  if (/CERTIFICATE_REQUIRED/.test(fault)) return "it wants a client certificate, and none can be given";
  if (fault === "ECONNRESET" && !tls) return "it closed the connection. If it has TLS, write rediss://";
  return fault.replaceAll(password ?? "\0", "[password]");
}

/** Without an error, the server has said nothing. */
export const cannotReach = (address: RedisAddress, error?: Error): string =>
  `Cannot reach Redis at ${address.shown}: ${causeOf(address, error)}.`;

/** Tells when Redis goes and comes back. A frozen server, or one whose machine is gone, closes no connection. */
export function watchOutages(
  redis: Redis,
  address: RedisAddress,
  notify: (message: string) => void,
): { isSettled(): boolean; downMs(): number; stop(): void } {
  const told = new Set<string>();
  let lostAt: number | undefined;
  let backAt = Number.NEGATIVE_INFINITY;
  let silentBeats = 0;

  function lose(): void {
    if (lostAt === undefined) notify(`Lost Redis at ${address.shown}. Waiting for it.`);
    lostAt ??= performance.now();
  }
  function regain(): void {
    silentBeats = 0;
    if (lostAt === undefined || redis.status !== "ready") return;
    notify("Redis is back.");
    [lostAt, backAt] = [undefined, performance.now()];
    told.clear();
  }
  redis.on("reconnecting", lose);
  redis.on("ready", regain);
  redis.on("error", (error: NodeJS.ErrnoException) => {
    // These are what any restart looks like. The rest, such as a new password, will not pass by waiting.
    if (lostAt === undefined || /^(?:ECONN|EPIPE|ETIMEDOUT)/.test(error.code ?? "")) return;
    const message = cannotReach(address, error);
    if (!told.has(message)) notify(message);
    told.add(message);
  });
  const timer = setInterval(() => {
    // A refusal is a sign of life too.
    if (silentBeats++ === 0) redis.ping().then(regain, regain);
    else if (silentBeats > SILENT_BEATS) lose();
  }, BEAT_MS);

  return {
    isSettled: () => lostAt === undefined && performance.now() - backAt > SETTLE_MS,
    downMs: () => (lostAt === undefined ? 0 : performance.now() - lostAt),
    stop: () => clearInterval(timer),
  };
}
