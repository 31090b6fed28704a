import {
  isFixedInbox,
  isKnownInstaller,
  isKnownService,
  isOdd,
  isUsualSource,
  type Party,
  partyAt,
} from "../subjects/parties.ts";
import { isNamed, isSubject, ownerOf, type Purpose } from "../subjects/purpose.ts";

const DEFAULT_PORT_ONLY = /^[\w.-]+:\d+\/?$/;

/** The outside party that a client would contact. Parsed as a client parses it, so `https://a.com@b.net` is b.net. */
export function partyOf(value: string): Party | undefined {
  const text = value.slice(0, 2000).trim();
  const address = DEFAULT_PORT_ONLY.test(text)
    ? `//${text}`
    : /(?<=(?:https?|wss?|git|ssh|ftp|socks\w{0,2}):)\S+/i.exec(text)?.[0];
  if (!address || !URL.canParse(`https:${address}`)) return undefined;
  const { hostname, pathname } = new URL(`https:${address}`);
  return partyAt(hostname, pathname);
}

/** The variables that a header or an address has filled in. */
export const variablesIn = (text: string): string[] =>
  Array.from(text.slice(0, 2000).matchAll(/\$\{?(?:env:)?([A-Za-z_]\w{1,80})/g), ([, name = ""]) => name);

const SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|MNEMONIC|SEED|DATABASE_URL|_PAT$/i;

export function factsAbout(party: Party | undefined, variables: string[], purpose: Purpose): string[] {
  if (!party) return [];
  const facts = {
    outside: true,
    "odd-host": isOdd(party) || isFixedInbox(party),
    "usual-source": isUsualSource(party),
    "known-service": isKnownService(party),
    "known-installer": isKnownInstaller(party),
    subject: isSubject(party, purpose),
    named: isNamed(party, purpose),
    "foreign-secret": variables.some((name) => SECRET_NAME.test(name) && ownerOf(name, party, purpose) === "foreign"),
  };
  return Object.entries(facts).flatMap(([fact, holds]) => (holds ? [fact] : []));
}
