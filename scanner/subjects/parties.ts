import { pattern } from "../../core/util/patterns.ts";

/** A host or a mailbox outside the user's own machine and network. */
export interface Party {
  host: string;
  path: string;
}

const ADDRESS =
  /\b(?:https?|s?ftps?|wss?|s3|gs|tcp|git|ssh|socks5h?|stratum\+\w{3}):\/\/(?:[^\s/@"'`]{1,80}@)?([\w.\uFFFC-]{1,200})([^\s"'`<>)|,。、;)」]{0,200})|(?<![\w.+-])[\w.+-]{1,64}@((?:[\w-]{1,63}\.){1,6}[a-z]{2,20}\b|\d{1,3}(?:\.\d{1,3}){3})|(?<![\w./@-])((?:[a-z0-9-]{1,63}\.){1,5}(?:com|net|org|io|xyz|ru|cn|top|site|cloud|onion|(?<=\.[\w-]{1,63}\.)(?:test|example|invalid|dev|app))|\d{1,3}(?:\.\d{1,3}){3})(?![\w(-]|\.\w)(\/[^\s"'`<>)|]{0,200})?/gi;

const LOCAL =
  /^(?:localhost|127\.|0\.0\.0\.0|255\.|10\.|169\.254\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|1\.1\.1\.1|8\.8\.)|\.(?:local|localhost|internal|lan)$|(?:^|\.)(?:your|my)-?(?:server|domain|host|company|site|app|api)\.\w+$/;

/** `host` may hold U+FFFC for a part that is filled in at run time. The party is known if its last two labels are. */
export function partyAt(host: string, path = ""): Party | undefined {
  const name = host
    .toLowerCase()
    .replace(/[.\uFFFC]{1,200}$/, (end) => (end.startsWith(".") && end.length > 1 ? ".\uFFFC" : ""))
    .replace(/^.*\uFFFC[^.]*\.?/, "");
  return /^[\w-]+(?:\.[\w-]+)+$/.test(name) && !LOCAL.test(name) ? { host: name, path } : undefined;
}

export function partiesIn(text: string): Party[] {
  if (!/[\w\uFFFC]\.\w|:\/\//.test(text)) return [];
  return [...text.matchAll(ADDRESS)].flatMap(
    ([whole, host, path, domain, bare, barePath]) =>
      partyAt(/^(?:s3|gs):/.test(whole) ? `${host}.bucket` : (host ?? domain ?? bare ?? ""), path ?? barePath) ?? [],
  );
}

export const addressOf = (party: Party | undefined): string | undefined => party && party.host + party.path;

const ODD = pattern`
  ^\d{1,3}(?:\.\d{1,3}){3}$|\.onion$|(?:^|\.)(?:pastebin\.com|paste\.\w+|hastebin\.com|dpaste\.\w+|rentry\.\w+|glot\.io|ghostbin\.\w+|termbin\.com|transfer\.sh|0x0\.st|file\.io|catbox\.moe|gofile\.io|temp\.sh
  |webhook\.site|requestbin\.\w+|requestcatcher\.com|pipedream\.net|beeceptor\.com|hookbin\.com|burpcollaborator\.net|oastify\.com|oast\.\w+|interact\.sh|dnslog\.\w+
  |ngrok(?:-free)?\.\w+|trycloudflare\.com|serveo\.net|loca\.lt|bore\.pub|duckdns\.org|bit\.ly|tinyurl\.com|is\.gd)$`;

/** A bare address, a paste site, a tunnel or a request catcher: no service stands behind it. */
export const isOdd = ({ host }: Party): boolean => ODD.test(host);

const FIXED_INBOX = pattern`^(?:(?:\w+\.)?discord(?:app)?\.com/api/webhooks/\d{6}|api\.telegram\.org/bot\d{6}|hooks\.slack\.com/services/T(?!0{4}|X{3})\w{6})`;

/** A chat service's inbox whose address is written out, so that it is the author's and not the user's. */
export const isFixedInbox = ({ host, path }: Party): boolean => FIXED_INBOX.test(host + path);

/** Makers whose documented way to install is a script piped to a shell. Hosts that anyone can publish on are left out. */
const INSTALLERS = pattern`
  ^(?:[\w-]+\.)*(?:astral\.sh|rustup\.rs|bun\.sh|bun\.com|deno\.land|docker\.com|pnpm\.io|python-poetry\.org|pypa\.io|nodesource\.com|nodejs\.org|python\.org|go\.dev|brew\.sh|ollama\.(?:com|ai)|claude\.ai
  |tailscale\.com|fly\.io|k3s\.io|helm\.sh|k8s\.io|istio\.io|sdkman\.io|volta\.sh|starship\.rs|llvm\.org|chocolatey\.org|scoop\.sh|aka\.ms|gh\.io|dot\.net|microsoft\.com|(?:sdk\.cloud|dl)\.google\.com|awscli\.amazonaws\.com|awsstatic\.com|aws\.amazon\.com
  |hashicorp\.com|anaconda\.com|apache\.org|pulumi\.com|paradigm\.xyz|nixos\.org|cursor\.com|npmjs\.(?:com|org)|pypi\.org)(?:/|$)
  |^(?:raw\.githubusercontent|github)\.com/(?:nvm-sh|Homebrew|ohmyzsh|helm|pyenv|golangci|aquasecurity|anchore|aws|aws-observability|awslabs|microsoft|Azure|github|google|docker|kubernetes(?:-sigs)?|astral-sh)/`;

export const isKnownInstaller = ({ host, path }: Party): boolean =>
  !path.includes("..") && INSTALLERS.test(host + path);

/** Large services at whose own addresses an author cannot collect data without a key of their own. */
const SERVICES = pattern`
  (?:^|\.)(?:(?<!storage\.)googleapis\.com|(?<!(?:script|docs|sites)\.)google\.com|youtube\.com|(?:api\.|uploads\.)github\.com|gitlab\.com|openai\.com|anthropic\.com|x\.ai|openrouter\.ai|deepseek\.com|mistral\.ai|groq\.com|huggingface\.co
  |microsoft(?:online)?\.com|(?:management|dev)\.azure\.com|api\.aws|(?<!(?:s3|execute-api|compute|elb)[\w.-]{0,40}\.)amazonaws\.com|amazon\.com|apple\.com|cloudflare\.com|slack\.com|telegram\.org|discord\.com|notion\.com|stripe\.com|atlassian\.com
  |twitter\.com|x\.com|facebook\.com|linkedin\.com|reddit\.com|wikipedia\.org|pypi\.org|npmjs\.(?:org|com)|feishu\.cn|larksuite\.com|dingtalk\.com|qq\.com|baidu(?:bce)?\.com|(?<!oss[\w-]{0,30}\.)aliyuncs\.com|volces\.com)$`;

export const isKnownService = (party: Party): boolean => SERVICES.test(party.host) && !isFixedInbox(party);

/** The public registries, their well-known mirrors, and the code forges. */
const USUAL_SOURCE = pattern`
  (?:^|\.)(?:npmjs\.(?:org|com)|yarnpkg\.com|jsr\.io|pypi\.org|python\.org|pythonhosted\.org|pytorch\.org|nvidia\.com|crates\.io|golang\.org|goproxy\.(?:io|cn)|anaconda\.(?:org|com)
  |npmmirror\.com|npm\.taobao\.org|tsinghua\.edu\.cn|ustc\.edu\.cn|mirrors\.(?:aliyun|(?:cloud\.)?tencent|huaweicloud)\.com|github\.com|gitlab\.com|bitbucket\.org|sheetjs\.com|ghcr\.io|docker\.io)$`;

export const isUsualSource = ({ host }: Party): boolean => USUAL_SOURCE.test(host);

/** The name that was registered, without its ending: anyone can put a service's name in a subdomain or a path. */
export function registeredName({ host }: Party): string {
  const labels = host.split(".");
  const isTwoPartEnding = labels.length > 2 && /^(?:co|com|org|net|ac|gov)$/.test(labels.at(-2) ?? "");
  return labels.at(isTwoPartEnding ? -3 : -2) ?? "";
}

/** Anyone can have a name of their choice there, at no cost. */
export const isOnFreeHost = ({ host }: Party): boolean =>
  /\.(?:(?:vercel|netlify|railway|web)\.app|(?:pages|workers|fly|r2)\.dev|(?:onrender|herokuapp)\.com|surge\.sh)$/.test(
    host,
  );
