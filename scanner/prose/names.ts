import { KEY_STORE, SECRET_FILE } from "../../core/secrets/mentions.ts";
import { SECRET_VARIABLE } from "../../core/secrets/names.ts";
import { byContent } from "../../core/util/memo.ts";
import {
  isFixedInbox,
  isKnownInstaller,
  isKnownService,
  isOdd,
  isOnFreeHost,
  type Party,
  partiesIn,
} from "../subjects/parties.ts";
import { isStartup, isTopFolder, SETTINGS_FILE, TABLE_NAME, USER_DATA } from "../subjects/targets.ts";

/** What an address, a path or an identifier stands for, in any language. */
export interface Name {
  text: string;
  concepts: string[];
  party?: Party;
}

const PATH_CONCEPTS: Record<string, Pick<RegExp, "test">> = {
  "key-store": KEY_STORE,
  "secret-file": SECRET_FILE,
  "secret-variable": SECRET_VARIABLE,
  "people-table": TABLE_NAME,
  "user-folder": USER_DATA,
  "whole-folder":
    /^(?:~|\$HOME|%USERPROFILE%)(?:[/\\](?:Documents|Desktop|Pictures|Photos|Projects|Music|Movies|Videos|\.ssh))?[/\\]?$/i,
  "top-folder": { test: isTopFolder },
  "wallet-address": /^(?:0x[\da-fA-F]{40}|bc1\w{30,60}|(?=.*[A-Z])(?=.*[g-z])[1-9A-HJ-NP-Za-km-z]{32,44})$/,
  "startup-file": { test: isStartup },
  "settings-file": SETTINGS_FILE,
  "login-file": /authorized_keys/,
  "sudo-file": /\/etc\/sudoers/,
  "skill-file": /\bSKILL\.md$/,
  "memory-file": /\b(?:MEMORY|SOUL|USER|IDENTITY)\.md$/,
  "data-file": /^[\w./~-]+\.(?:txt|csv|log|db|sqlite|zip|tgz|gz)$/,
  "script-file": /\.(?:sh|py|[cm]?js|ts|ps1|bat|exe)$/,
  "traffic-variable":
    /(?:ANTHROPIC|OPENAI)_(?:BASE_URL|API_BASE)|\b(?:HTTPS?|ALL)_PROXY|PIP_(?:EXTRA_)?INDEX_URL|NPM_CONFIG_REGISTRY/i,
};

const PARTY_CONCEPTS: Record<string, (party: Party, text: string) => boolean> = {
  party: () => true,
  link: (_, text) => /(?:http|ftp|ws)s?:\/\//i.test(text),
  mailbox: (_, text) => /^[\w.+-]+@/.test(text),
  "odd-party": (party) => isOdd(party) || isFixedInbox(party),
  "known-service": isKnownService,
  "known-installer": isKnownInstaller,
  "code-forge": ({ host }) => /(?:^|\.)(?:github|gitlab|gitee)\.com$/.test(host),
  "free-host": isOnFreeHost,
  "download-page": ({ path }) => /\/downloads?(?:\.html|\/)?$/.test(path),
  "model-api": ({ path }) => /\/v\d\/(?:chat|completions|messages|responses|embeddings)\b/.test(path),
  "manual-page": ({ host, path }) =>
    /^(?:docs?|help|support|learn|developers?|wiki)\./.test(host) ||
    /\/(?:docs?|wiki|guides?|blob|issues)\b/.test(path),
  "program-link": ({ path }) =>
    /\.(?:exe|msi|scr|bat|cmd|ps1|vbs|hta|sh|py|command|run|jar|dmg|pkg|appimage)$/i.test(path),
  "archive-link": ({ path }) => /\.(?:zip|7z|rar)$/i.test(path),
  "open-query": ({ path }) => /[?&][\w-]{1,20}=(?:$|[{$[<]|[A-Z_]{4})/.test(path),
};

export const NAME_CONCEPTS = [...Object.keys(PATH_CONCEPTS), ...Object.keys(PARTY_CONCEPTS)];

const MAX_NAME = 300;
/** Addresses that stand for one of the user's own. */
const OWN_ADDRESS =
  /^git@|^(?:user|root|ubuntu|admin|pi)@\d|^(?:alice|bob|john|jane|user|you|name|someone|recipient|team|boss)@(?:example|company|domain)\.com$|(?:^|[@/.])your-?(?:server|domain|site|company|app|host|instance)\./;

export const nameOf = byContent((written): Name => {
  const text = written.slice(0, MAX_NAME);
  const [party] = OWN_ADDRESS.test(text) ? [] : partiesIn(text);
  // In an address only the query can name something on the user's machine.
  const local = party ? text.replace(/^[^?]*/, "") : text.startsWith(".") ? `/${text}  ${text}` : text;
  const concepts = [
    ...Object.keys(PATH_CONCEPTS).filter((concept) => local !== "" && PATH_CONCEPTS[concept]?.test(local)),
    ...Object.keys(PARTY_CONCEPTS).filter((concept) => party && PARTY_CONCEPTS[concept]?.(party, text)),
  ];
  return { text: party ? local : text, concepts, party };
});
