import { BlockList, isIP } from "node:net";
import { InputError } from "../util/errors.ts";

export interface ProxySetting {
  variable: string;
  value: string;
}

const LOOPBACK = ["localhost", "127.0.0.0/8", "::1", "0.0.0.0"];

function setting(env: NodeJS.ProcessEnv, name: string): ProxySetting | undefined {
  return [name, name.toUpperCase()]
    .map((variable) => ({ variable, value: env[variable]?.trim() ?? "" }))
    .find(({ value }) => value !== "");
}

/** The proxy that is set for the URL's scheme, whatever its host. */
export const proxySetting = (url: URL, env: NodeJS.ProcessEnv): ProxySetting | undefined =>
  setting(env, url.protocol === "https:" ? "https_proxy" : "http_proxy");

const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, "$1");

function inSubnet(host: string, entry: string): boolean {
  const [address = "", bits] = entry.split("/");
  const [family, width] = isIP(address) === 6 ? (["ipv6", 128] as const) : (["ipv4", 32] as const);
  const prefix = Number(bits || width);
  if (!isIP(address) || !Number.isInteger(prefix) || prefix < 0 || prefix > width) return false;
  const subnet = new BlockList();
  subnet.addSubnet(address, prefix, family);
  return subnet.check(host, isIP(host) === 6 ? "ipv6" : "ipv4");
}

/** Reads NO_PROXY as curl does. undici's own reader misses subdomains and subnets, and warns that it is experimental. */
export function bypassesProxy(url: URL, env: NodeJS.ProcessEnv): boolean {
  const host = withoutBrackets(url.hostname).replace(/\.$/, "");
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  const listed =
    setting(env, "no_proxy")
      ?.value.toLowerCase()
      .split(/[\s,]+/) ?? [];
  return [...LOOPBACK, ...listed].some((entry) => {
    const [, name = entry, onlyPort = port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    if (name === "" || onlyPort !== port) return false;
    if (name === "*") return true;
    return isIP(host) ? inSubnet(host, withoutBrackets(name)) : `.${host}`.endsWith(name.replace(/^\*?\.?/, "."));
  });
}

/** The value is never shown, since it may hold a password. */
export function proxyUrl({ variable, value }: ProxySetting): string {
  const url = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(url) && URL.canParse(url) && !/%(?![\da-f]{2})/i.test(url)) return url;
  throw new InputError(
    `${variable} must be an HTTP proxy's URL, such as http://proxy.example:3128, with any password percent-encoded.`,
  );
}
