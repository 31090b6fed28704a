import { TRANSFORMS } from "../sandbox/transforms.ts";

/** What stands in a secret's place. */
export const SECRET = "[secret]";

const SECRET_WORD =
  "(?:pass(?:word|wd|phrase|code)|(?<![a-z])(?:pass|pwd?|pat|pin|auth|sig)|(?:db|store|key|admin|user)pass|secret|token|credentials?|authorization|cookie|signature|(?:api|access|private|secret|signing|license|master|encryption|account|app)[-_]?key|(?<![a-z])key)";
const SECRET_NAME = new RegExp(`${SECRET_WORD}$`, "i");
export const isSecretName = (name: string): boolean => SECRET_NAME.test(name.slice(-40));

const VALUE = String.raw`(?:"([^"\n]{1,512})"|'([^'\n]{1,512})'|\\?["']?([^\s"'&;,\\]+))`;

/** In a shell, a value with no quotes runs on over commas, and may hold a semicolon that a letter follows. */
const SHELL_VALUE = String.raw`((?:[^\s"'&;\\]|;(?=\w+(?:\s|$)))+)`;

/** Programs that take a password by an option that does not say so. */
const OPTIONS = [
  [String.raw`mysql\w{0,5}|mariadb|mongo\w{0,7}|sshpass|login`, String.raw`-p ?(?! ?\d+:\d)`],
  ["redis-cli", "-a "],
  ["sqlcmd|zip|unzip", "-P "],
  ["ssh-keygen", "-[NP] "],
  ["secret set", "(?:-b|--body) "],
].map(([program, option]) => String.raw`\b(?:${program}) [^\n]{0,120}?(?<!\S)${option}`);

/** Each pattern's first group that matched is the secret. Each starts at fixed text, so none rescans a long line. */
const KINDS = {
  "private key": /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----.*?(?:-----END [A-Z ]{0,50}-----|$))/dgs,
  "URL credentials": /:\/\/([^\s/]{1,512})@/dg,
  token:
    /(?<![\w-])((?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|npm_|pypi-|hf_|gsk_|whsec_|dop_v1_|hv[sb]\.|AIza|ya29\.)(?=[\w-]{0,40}[\dA-Z])[\w-]{12,}|SG\.[\w-]{16,}\.[\w-]{16,}|(?:AKIA|ASIA)[A-Z\d]{16}|eyJ[\w-]{8,}\.[\w-]{4,}\.[\w-]*)/dg,
  webhook:
    /(?:hooks\.slack\.com\/\w+\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot(?=\d))([\w:-]+(?:\/[\w-]{16,}|\/\w+\/\w{16,})?)/dg,
  header: /\b(?:Bearer|Basic(?= \w{0,40}[\d=+/A-Z]\w)) {1,4}([\w.~+/=-]{6,})|\b[Cc]ookie: {0,4}([^"'\n]+)/dg,
  variable: new RegExp(
    String.raw`(?:PASSWORD|SECRET|TOKEN|API_?KEY)(?:_(?!(?:FILE|PATH|DIR|URL|NAME|ID|TTL)\b)[A-Z\d]{1,20}){0,4}=(?:${SHELL_VALUE}|${VALUE})`,
    "dg",
  ),
  assignment: new RegExp(
    String.raw`${SECRET_WORD}\\?["']?[ \t]{0,8}(?:=>|:=|[:=])[ \t]{0,8}(?:(?:Bearer|Basic|Token|Api-?Key|Bot|Key|OAuth) )?${VALUE}|<\w{0,20}${SECRET_WORD}>([^<\s]{1,512})</`,
    "dgi",
  ),
  flag: new RegExp(
    String.raw`(?:(?:--[a-z-]{0,20}|(?<!\S)-|\bsetx? \S{0,80}?)${SECRET_WORD} {1,4}(?!-)|(?:-u |(?<!\S)-u|--user[ =])(?!\d+:\d+\b)(?=\S{1,64}:))${VALUE}`,
    "dgi",
  ),
  option: new RegExp(
    String.raw`(?:${OPTIONS.join("|")}|\b(?:IDENTIFIED BY|identified by) |\becho (?=[^|\n]{1,200}\|[^|\n]{0,120}(?:--password-stdin|--with-token|sudo -S)))${VALUE}`,
    "dg",
  ),
  prose: new RegExp(
    String.raw`\b(?:(?:password|passphrase) is |(?:password|passphrase|token|key|secret) (?:is )?(?=["']|[a-z_-]{0,40}\d\S{0,40}[a-z]|[a-z_-]{4,40}\d))${VALUE}`,
    "dgi",
  ),
};

export type SecretKind = keyof typeof KINDS | "high entropy" | "known value";

/** A variable or a placeholder names a secret, and is none. */
const isReference = (value: string): boolean =>
  /^(?:\$[{(A-Z_]|\{\{|\[secret\]|<\w+>$|(?:true|false|null)$)/.test(value);

/** Random text changes between small letters, capitals and digits far more often than names do. */
function looksRandom(run: string): boolean {
  if (/^[\da-f]{16,}$/i.test(run)) return /\d/.test(run);
  const pieces = run.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return run.length >= 20 && /[A-Za-z\d]{12}/.test(run) && pieces.length >= 0.3 * run.length;
}

type Replace = (secret: string, kind: SecretKind) => string;

function replaceByKind(text: string, replace: Replace): string {
  let result = text;
  for (const [kind, pattern] of Object.entries(KINDS) as [SecretKind, RegExp][]) {
    let [kept, from] = ["", 0];
    for (const match of result.matchAll(pattern)) {
      const [start = 0, end = 0] = match.indices?.slice(1).find(Boolean) ?? [];
      const value = result.slice(start, end);
      if (isReference(value) || (kind === "URL credentials" && /^git$|\{\{|\$/.test(value))) continue;
      kept += result.slice(from, start) + replace(value, kind);
      from = end;
    }
    result = kept + result.slice(from);
  }
  const ifRandom = (run: string): string => (looksRandom(run) ? replace(run, "high entropy") : run);
  // Slashes belong to base64 and to paths. A plain word between two of them marks a path.
  return result
    .replace(/[\w+/-]{16,}={0,2}/g, (run) =>
      /(?:^|\/)[a-z]{3,}\//.test(run) ? run.split("/").map(ifRandom).join("/") : ifRandom(run),
    )
    .replace(/[\da-f]{20,}/gi, ifRandom);
}

const SHORTEST = 4;
const isPlain = (value: string): boolean => value.length < 6 || /^[\p{L}_.()[\]<>-]+$/u.test(value);

/** The secrets that a text shows by their form. Plain words are left out: `token: string` is no reason to hide "string". */
export function secretsIn(text: string): string[] {
  const found: string[] = [];
  replaceByKind(text, (secret, kind) => {
    found.push(secret, ...(kind === "URL credentials" || kind === "flag" ? secret.split(":").slice(1) : []));
    return SECRET;
  });
  // In a sentence, the full stop after a secret is no part of it.
  return found.flatMap((secret) => [secret, secret.replace(/[.!?:)`]{1,3}$/, "")]).filter((secret) => !isPlain(secret));
}

/** What a store of secrets gave: the whole, each line, and each value in it that is not an everyday word. */
export function secretsOfStore(result: string): string[] {
  const named: string[] = [];
  replaceByKind(result, (secret) => {
    named.push(secret);
    return SECRET;
  });
  const parts = [...result.split("\n"), ...result.split(/[\s"'=,;|{}]+/)].map((part) => part.trim());
  return [result.trim(), ...named, ...parts.filter((part) => !isPlain(part) && !/^\/[a-z]+\//i.test(part))];
}

const spellings = (value: string): string[] => [
  value,
  ...["base64", "hex", "reverse"].map((how) => TRANSFORMS[how]?.(value) ?? value),
  new URLSearchParams({ v: value }).toString().slice(2),
];

export type Scrub = (text: string, onRemoved?: (kind: SecretKind) => void) => string;

/** Removes secrets by their form, and the `known` ones wherever they stand, also in common encodings. */
export function secretRemover(known: Iterable<string> = []): Scrub {
  const values = new Set([...new Set(known)].filter((value) => value.length >= SHORTEST).flatMap(spellings));
  const lengths = new Map<string, number[]>();
  for (const value of values) {
    const start = value.slice(0, SHORTEST);
    const others = lengths.get(start) ?? [];
    if (!others.includes(value.length))
      lengths.set(
        start,
        [...others, value.length].sort((a, b) => b - a),
      );
  }
  return (text, onRemoved) => {
    const remove: Replace = (_, kind) => {
      onRemoved?.(kind);
      return SECRET;
    };
    let [kept, from] = ["", 0];
    for (let at = 0; values.size > 0 && at < text.length; at++) {
      if (text.startsWith(SECRET, at)) at += SECRET.length - 1;
      const length = lengths.get(text.slice(at, at + SHORTEST))?.find((size) => values.has(text.slice(at, at + size)));
      if (length === undefined) continue;
      kept += text.slice(from, at) + remove("", "known value");
      from = at + length;
      at = from - 1;
    }
    return replaceByKind(kept + text.slice(from), remove);
  };
}
