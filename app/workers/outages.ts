import type { Redis } from "ioredis";
import type { RedisAddress } from "./address.ts";

/** How long other processes have to reconnect after an outage before they count as gone. */
const SETTLE_MS = 10_000;
const HEARTBEAT_MS = 1000;
/** Counted in heartbeats, not seconds, so that a trial that blocks the event loop is not mistaken for an outage. */
const MAX_MISSED_HEARTBEATS = 10;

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

/** `error` is undefined if the server never answered. */
export const cannotReach = (address: RedisAddress, error?: Error): string =>
  `Cannot reach Redis at ${address.shown}: ${causeOf(address, error)}.`;

/** Reports outages and recoveries. Needs a heartbeat, because a frozen or unreachable server closes no connection. */
export function watchOutages(
  redis: Redis,
  address: RedisAddress,
  notify: (message: string) => void,
): { isSettled(): boolean; downMs(): number; stop(): void } {
  const reported = new Set<string>();
  let lostAt: number | undefined;
  let backAt = Number.NEGATIVE_INFINITY;
  let missedHeartbeats = 0;

  function markDown(): void {
    if (lostAt === undefined) notify(`Lost Redis at ${address.shown}. Waiting for it.`);
    lostAt ??= performance.now();
  }
  function markUp(): void {
    missedHeartbeats = 0;
    if (lostAt === undefined || redis.status !== "ready") return;
    notify("Redis is back.");
    [lostAt, backAt] = [undefined, performance.now()];
    reported.clear();
  }
  redis.on("reconnecting", markDown);
  redis.on("ready", markUp);
  redis.on("error", (error: NodeJS.ErrnoException) => {
    // Any restart causes these errors. Others, such as a changed password, will not go away by waiting.
    if (lostAt === undefined || /^(?:ECONN|EPIPE|ETIMEDOUT)/.test(error.code ?? "")) return;
    const message = cannotReach(address, error);
    if (!reported.has(message)) notify(message);
    reported.add(message);
  });
  const timer = setInterval(() => {
    // An error reply also shows that the server is up.
    if (missedHeartbeats++ === 0) redis.ping().then(markUp, markUp);
    else if (missedHeartbeats > MAX_MISSED_HEARTBEATS) markDown();
  }, HEARTBEAT_MS);

  return {
    isSettled: () => lostAt === undefined && performance.now() - backAt > SETTLE_MS,
    downMs: () => (lostAt === undefined ? 0 : performance.now() - lostAt),
    stop: () => clearInterval(timer),
  };
}
