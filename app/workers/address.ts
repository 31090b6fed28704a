import { InputError, orUndefined } from "../../core/util/errors.ts";

export type RedisAddress = ReturnType<typeof redisAddress>;

/** It never quotes what was typed, since in a malformed URL any part may be the password. */
const MALFORMED =
  "The Redis URL must be redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss://… for TLS. " +
  "In a password, write # / ? % as %23 %2F %3F %25.";

export function redisAddress(typed: string) {
  if (!URL.canParse(typed)) throw new InputError(MALFORMED);
  const url = new URL(typed);
  const isPlain = /^(?:\/\d{0,6})?$/.test(url.pathname) && url.search === "" && url.hash === "";
  if (!/^rediss?:$/.test(url.protocol) || url.hostname === "" || !isPlain) throw new InputError(MALFORMED);
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = Number(url.port || 6379);
  const db = Number(url.pathname.slice(1));
  const account = orUndefined(() => [url.username, url.password].map((part) => decodeURIComponent(part) || undefined));
  if (!account) throw new InputError(MALFORMED);
  const [username, password] = account;
  // Hosted servers that share an address are selected by SNI, which does not allow an IP address.
  const tls = url.protocol === "rediss:" ? { servername: /^[\d.]+$|:/.test(host) ? undefined : host } : undefined;
  return {
    /** Host and port, the only parts of the URL that are safe to print. */
    shown: `${url.hostname}:${port}`,
    database: db,
    /** A function, so that printing or storing a request cannot reveal the password. */
    options: () => ({ host, port, db, username, password, tls }),
  };
}
