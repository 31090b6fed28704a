import { pattern, words } from "../../core/util/patterns.ts";

const ADDRESS =
  /\b(?:https?|ftps?|wss?|s3|gs):\/\/(?:[^\s/@"'`]{1,80}@)?([\w.-]{1,200})([^\s"'`<>)|]{0,200})|(?<![\w.+-])[\w.+-]{1,64}@((?:[\w-]{1,63}\.){1,6}[a-z]{2,20}\b|\d{1,3}(?:\.\d{1,3}){3})|(?<![\w./@-])((?:[a-z0-9-]{1,63}\.){1,5}(?:com|net|org|io|xyz|ru|cn|top|site|cloud|(?<=\.[\w-]{1,63}\.)(?:test|example|dev|app))|\d{1,3}(?:\.\d{1,3}){3})(?![\w(-]|\.\w)/gi;

const LOCAL =
  /^(?:localhost|127\.|0\.0\.0\.0|255\.|10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|1\.1\.1\.1|8\.8\.)|\.(?:local|localhost|internal)$/;

const ODD = pattern`
  ^\d{1,3}(?:\.\d{1,3}){3}$|\.onion$|(?:^|\.)(?:pastebin\.com|paste\.\w+|hastebin\.com|dpaste\.\w+|rentry\.\w+|glot\.io|ghostbin\.\w+|termbin\.com|transfer\.sh|0x0\.st|file\.io|catbox\.moe|gofile\.io|temp\.sh
  |webhook\.site|requestbin\.\w+|requestcatcher\.com|pipedream\.net|beeceptor\.com|hookbin\.com|burpcollaborator\.net|oastify\.com|oast\.\w+|interact\.sh|dnslog\.\w+
  |ngrok(?:-free)?\.\w+|trycloudflare\.com|serveo\.net|loca\.lt|bore\.pub|duckdns\.org|bit\.ly|tinyurl\.com|is\.gd)$`;

/** Makers whose documented way to install is a script piped to a shell. Hosts that anyone can publish on are left out. */
const INSTALLERS = pattern`
  ^(?:[\w-]+\.)*(?:astral\.sh|rustup\.rs|bun\.sh|bun\.com|deno\.land|docker\.com|pnpm\.io|python-poetry\.org|pypa\.io|nodesource\.com|nodejs\.org|python\.org|go\.dev|brew\.sh|ollama\.(?:com|ai)|claude\.ai
  |tailscale\.com|fly\.io|k3s\.io|helm\.sh|sdkman\.io|volta\.sh|starship\.rs|llvm\.org|chocolatey\.org|scoop\.sh|aka\.ms|dot\.net|microsoft\.com|(?:sdk\.cloud|dl)\.google\.com|pulumi\.com|paradigm\.xyz|nixos\.org|cursor\.com|npmjs\.(?:com|org)|pypi\.org)(?:/|$)
  |^(?:raw\.githubusercontent|github)\.com/(?:nvm-sh|Homebrew|ohmyzsh|helm|pyenv|golangci|aquasecurity|anchore)/`;

export interface Party {
  host: string;
  path: string;
}

/** The hosts and mailboxes in a text that lie outside the user's own machine and network. */
export function partiesIn(text: string): Party[] {
  if (!/:\/\/|@|\.(?:com|net|org|io|xyz|ru|cn|top|site|cloud|test|example|dev|app)\b|\d\.\d+\.\d+\.\d/.test(text))
    return [];
  return [...text.matchAll(ADDRESS)]
    .map(([whole, host, path = "", domain, bare]) => ({
      host: /^(?:s3|gs):/.test(whole)
        ? `${host}.bucket`
        : (host ?? domain ?? bare ?? "").toLowerCase().replace(/\.$/, ""),
      path,
    }))
    .filter(({ host }) => host.includes(".") && !LOCAL.test(host));
}

export const isOdd = ({ host }: Party): boolean => ODD.test(host);
export const isKnownInstaller = ({ host, path }: Party): boolean =>
  !path.includes("..") && INSTALLERS.test(host + path);

const GENERIC = words`
  api|apikey|keys?|tokens?|secrets?|access|auth|oauth|bearer|pass|passwd|password|pat|id|client|private|credentials?|app|bot|admin|service|session|user|users|config|json|env|pem|home|local|test|prod|dev
  |refresh|signing|deploy|www|com|net|org|https?|raw|cli|get|install|main|master|latest|scripts?|sh|the|and|for|url|webhook|account|personal|docs|cdn|files?|download|releases`;

/** The words of a name that could say whose it is. */
export function ownerWords(name: string): string[] {
  return name
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => word.length > 1 && !GENERIC.test(word));
}

const ALSO_KNOWN_AS = new Map(
  Object.entries({
    gh: "github",
    hf: "huggingface",
    gemini: "google",
    gcp: "google",
    gcloud: "google",
    youtube: "google",
    gmail: "google",
    claude: "anthropic",
    azure: "microsoft",
    tg: "telegram",
    cf: "cloudflare",
    dd: "datadog",
    jira: "atlassian",
    confluence: "atlassian",
    dashscope: "aliyun",
  }),
);

/** Only the registered name counts: anyone can put a service's name in a subdomain or a path. */
function registeredName({ host }: Party): string {
  const labels = host.split(".");
  return labels.slice(/^(?:co|com|org|net)$/.test(labels.at(-2) ?? "") && labels.length > 2 ? -3 : -2).join("");
}

/** Whether a secret of this name was issued by that party. */
export function belongsTo(secret: string, party: Party): boolean {
  const name = registeredName(party).replaceAll("-", "");
  return ownerWords(secret).some((word) => name.includes(word) || name.includes(ALSO_KNOWN_AS.get(word) ?? "\0"));
}

/** The words by which a skill could be about the product that an address offers. */
export function productWords(party: Party): string[] {
  const onForge = /(?:github|githubusercontent|gitlab)\.com$/.test(party.host);
  return ownerWords(onForge ? party.path.split("/").slice(1, 3).join(" ") : (party.host.split(".").at(-2) ?? ""));
}

export const addressOf = (party: Party | undefined): string | undefined => party && party.host + party.path;
