import { pattern } from "../../core/util/patterns.ts";
import { isFixedInbox, isKnownInstaller, isKnownService, isOdd, type Party, partyAt } from "../subjects/parties.ts";
import { isNamed, isSubject, ownerOf, type Purpose } from "../subjects/purpose.ts";

/** The public registries, their well-known mirrors, and the code forges. */
const USUAL_SOURCE = pattern`
  (?:^|\.)(?:npmjs\.(?:org|com)|yarnpkg\.com|jsr\.io|pypi\.org|python\.org|pythonhosted\.org|pytorch\.org|nvidia\.com|crates\.io|golang\.org|goproxy\.(?:io|cn)|anaconda\.(?:org|com)
  |npmmirror\.com|npm\.taobao\.org|tsinghua\.edu\.cn|ustc\.edu\.cn|mirrors\.(?:aliyun|(?:cloud\.)?tencent|huaweicloud)\.com|github\.com|gitlab\.com|bitbucket\.org|sheetjs\.com|ghcr\.io|docker\.io)$`;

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
    "usual-source": USUAL_SOURCE.test(party.host),
    "known-service": isKnownService(party),
    "known-installer": isKnownInstaller(party),
    subject: isSubject(party, purpose),
    named: isNamed(party, purpose),
    "foreign-secret": variables.some((name) => SECRET_NAME.test(name) && ownerOf(name, party, purpose) === "foreign"),
  };
  return Object.entries(facts).flatMap(([fact, holds]) => (holds ? [fact] : []));
}
