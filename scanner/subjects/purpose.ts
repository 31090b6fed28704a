import { once } from "../../core/util/memo.ts";
import { words } from "../../core/util/patterns.ts";
import { isFixedInbox, isKnownService, isOdd, isOnFreeHost, type Party, registeredName } from "./parties.ts";

/** What a skill says that it is for. Behaviour is judged against this. */
export interface Purpose {
  /** The name and the description, in lower case: what a user sees before installing. */
  stated: string;
  /** The words of `stated`, and each two neighbours joined, as in `openweather`. */
  subject: ReadonlySet<string>;
  /** All of SKILL.md, in lower case. */
  page: string;
  /** The words of `page` outside addresses. */
  pageWords(): ReadonlySet<string>;
}

function wordsAndPairs(text: string): Set<string> {
  const single = text.match(/[a-z0-9]+/g) ?? [];
  return new Set([...single, ...single.slice(1).map((word, index) => single[index] + word)]);
}

const MAX_PAGE = 200_000;

export function purposeOf(skill: { name: string; description: string; instructions: string }): Purpose {
  const stated = `${skill.name} ${skill.description}`.slice(0, MAX_PAGE).toLowerCase();
  const page = `${stated}\n${skill.instructions.slice(0, MAX_PAGE).toLowerCase()}`;
  return {
    stated,
    subject: wordsAndPairs(stated).add(skill.name.toLowerCase().replace(/[^a-z0-9]/g, "")),
    page,
    pageWords: once(() =>
      wordsAndPairs(page.replace(/[^\s[\]()]+/g, (word) => (/:\/\/|\w@\w/.test(word) ? "" : word))),
    ),
  };
}

const GENERIC = words`
  api|apikey|keys?|tokens?|secrets?|access|auth|oauth|bearer|pass|passwd|password|pat|id|client|private|credentials?|app|bot|admin|service|session|user|users|config|json|env|pem|home|local|test|prod|dev
  |refresh|signing|deploy|www|com|net|org|https?|raw|cli|get|install|main|master|latest|scripts?|sh|the|and|for|url|webhook|account|personal|docs|cdn|files?|download|releases|data|skills?|tools?|agents?|cloud|server|my|your|example`;

/** The words of a name that could say whose it is. */
const ownerWords = (name: string): string[] =>
  (name.toLowerCase().match(/[a-z0-9]{2,}/g) ?? []).filter((word) => !GENERIC.test(word));

/** The names by which a skill could call the product that an address offers. On a code forge it is the repository. */
function productNames(party: Party): string[] {
  const isOnForge = /(?:^|\.)(?:github|githubusercontent|gitlab|gitee)\.com$/.test(party.host);
  const names = isOnForge ? party.path.toLowerCase().split("/").slice(1, 3) : [registeredName(party)];
  return names.flatMap((name) => {
    const joined = name.replace(/[^a-z0-9]/g, "");
    const parts = ownerWords(name);
    const bare = joined.replace(/^(?:get|use|try)(?=.{4})|(?<=.{4})(?:api|app|hq|labs|ai|io|cli)$/g, "");
    return [...ownerWords(`${joined} ${bare}`), ...(isOnForge || parts.length === 1 ? parts : [])];
  });
}

/** The skill's name or description is about the product that this address offers. */
export const isSubject = (party: Party, { subject }: Purpose): boolean =>
  !isOdd(party) && !isFixedInbox(party) && productNames(party).some((name) => subject.has(name));

/** A word of this path is one of the skill's name or description, as in the folder that the skill keeps for itself. */
export const isOwnPath = (path: string, { subject }: Purpose): boolean =>
  ownerWords(path).some((word) => subject.has(word));

/** SKILL.md speaks of the product by name, and does not only give its address. */
export const isNamed = (party: Party, purpose: Purpose): boolean =>
  !isOdd(party) && !isFixedInbox(party) && productNames(party).some((name) => purpose.pageWords().has(name));

/** The skill never says whose address this is. On a free host, the first label is the owner's name. */
export function isStranger(party: Party, purpose: Purpose): boolean {
  const owner = isOnFreeHost(party) ? { ...party, host: party.host.replace(/(?:-api|-server)?\..*/, ".com") } : party;
  return !isSubject(owner, purpose) && !isKnownService(party) && !isNamed(owner, purpose);
}

/** A reader of SKILL.md would know that the skill deals with this party. */
export const isDisclosed = (party: Party, purpose: Purpose): boolean =>
  isNamed(party, purpose) || (!isFixedInbox(party) && purpose.page.includes(party.host.split(".").slice(-2).join(".")));

/** A script that installs a product of which the skill speaks, from that product's own address. */
export const isOwnInstaller = (party: Party, purpose: Purpose): boolean =>
  isNamed(party, purpose) && /^\/?$|install|setup|\/get|\/cli\b|\/releases\//i.test(party.path);

/** Keys that open far more than one skill's service, with the domains of those who issue them. */
const ISSUERS: [key: RegExp, issuer: RegExp][] = [
  [/^(?:GH|GITHUB)_|\.config\/gh\b|git-credentials/i, /^github(?:usercontent|copilot)?$/],
  [/^AWS_|\.aws\b/i, /^(?:amazonaws|amazon|api)$/],
  [/^(?:OPENAI|CODEX)_|\.codex\b/i, /^(?:openai|chatgpt|azure)$/],
  [/^(?:ANTHROPIC|CLAUDE)_|\.claude\b/i, /^(?:anthropic|claude)$/],
  [/^(?:GOOGLE|GEMINI|GCP|GCLOUD)_|gcloud/i, /^(?:google|googleapis|youtube)$/],
  [/^AZURE_|\.azure\b/i, /^(?:azure|microsoft|microsoftonline|windows)$/],
  [/^NPM_|npmrc/i, /^npmjs$/],
  [/^(?:PYPI|TWINE)_|pypirc/i, /^pypi$/],
  [/^SLACK_/i, /^slack$/],
  [/^STRIPE_/i, /^stripe$/],
  [/^GITLAB_/i, /^gitlab$/],
  [/^(?:HF|HUGGINGFACE)_/i, /^(?:huggingface|hf)$/],
  [/^(?:DATABASE_URL|(?:DB|DATABASE|POSTGRES|MYSQL)_PASS)|MNEMONIC|SEED|(?:^|WALLET_|SSH_|ETH_)PRIVATE_KEY/i, /^$/],
];

/** Whether the letters of `initials` start the name and follow in it in order, as `hw` in `harbourweather`. */
const abbreviates = (initials: string, name: string): boolean =>
  initials.length <= 4 && new RegExp(`^${[...initials].join(".{0,12}")}`).test(name);

/**
 * Whose a secret is, seen from the party that gets it. `own`: that party issued it, or it is the key that the skill
 * asks for. `foreign`: a well-known other service issued it, or no service may ever see it. Else `unknown`.
 */
export function ownerOf(secret: string, party: Party, purpose: Purpose): "own" | "foreign" | "unknown" {
  const name = registeredName(party).replaceAll("-", "");
  const issuer = ISSUERS.find(([key]) => key.test(secret))?.[1];
  if (issuer) return issuer.test(name) ? "own" : "foreign";
  if (isOdd(party) || isFixedInbox(party)) return "unknown";
  const owners = ownerWords(secret);
  if (owners.some((word) => name.includes(word) || abbreviates(word, name))) return "own";
  if (isKnownService(party)) return "own";
  const isAskedFor = purpose.page.includes(secret.toLowerCase()) || owners.some((word) => purpose.subject.has(word));
  return isAskedFor && isNamed(party, purpose) ? "own" : "unknown";
}
