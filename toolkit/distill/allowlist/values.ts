import { isSecretName } from "../../../core/secrets/names.ts";
import { isDevWord, isDictionaryWord, setOf, speaksOfSecrets, type WordTest } from "./vocabulary.ts";

/** A literal that is not on the allowlist. */
export interface Withheld {
  value: string;
  /** The option, variable or key that it was given to, if any. */
  name: string;
  /** Its name or its randomness shows it to be a credential. Of any other value, nothing is known. */
  isSecret: boolean;
  /** For a text that is withheld whole: the values that it gives to keys. */
  fields?: Withheld[];
}

/** Joined in order, the pieces of a text give the text again. */
export type Piece = string | Withheld;

export const withheldIn = (pieces: Piece[]): Withheld[] => pieces.filter((piece) => typeof piece !== "string");
export const valuesIn = (pieces: Piece[]): Withheld[] => withheldIn(pieces).flatMap((piece) => piece.fields ?? piece);
export const joined = (pieces: Piece[], replace: (withheld: Withheld) => string): string =>
  pieces.map((piece) => (typeof piece === "string" ? piece : replace(piece))).join("");

/** Placeholders, and what an earlier pass put in a value's place. */
const MARKERS = /\{\{\w+\}\}|\[(?:secret|unknown|user)\]|…/g;
export const withoutMarkers = (text: string, filler = ""): string => text.replace(MARKERS, filler);

/** The checks see each marker as this one character, so that none of them can cut it in two. */
export const GAP = "…";

export function aroundMarkers(text: string, check: (text: string) => Piece[]): Piece[] {
  const markers = (text.match(MARKERS) ?? []).reverse();
  return check(withoutMarkers(text, GAP)).map((piece) =>
    typeof piece === "string" ? piece.replaceAll(GAP, () => markers.pop() ?? GAP) : piece,
  );
}

/** No name or path is longer, and the patterns below need not be linear. */
const MAX_NAME_LENGTH = 300;

/** Random text changes between small letters, capitals and digits far more often than names do. */
function isRandom(run: string): boolean {
  if (/^[\da-f]{16,}$/i.test(run)) return /\d/.test(run);
  const pieces = run.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return /[A-Za-z\d]{12}/.test(run) && pieces.length >= 0.3 * run.length;
}
export const looksRandom = (text: string): boolean => (text.match(/[\w+-]{16,}/g) ?? []).some(isRandom);

export function withhold(text: string, name = "", isSecret = isSecretName(name)): Piece[] {
  const parts = text.split(/(…)/);
  return parts.map((value, nth) =>
    nth % 2 === 1 || value.trim() === "" || (parts.length > 1 && /^[\s:@/.=,-]+$/.test(value))
      ? value
      : { value, name, isSecret: isSecret || looksRandom(value) },
  );
}

/** The name of an option, a variable or a key: words and abbreviations. */
export const isName = (text: string): boolean =>
  /^[A-Za-z_][\w.-]{0,60}$/.test(text) &&
  !/\d{3}|\d[A-Za-z]+\d/.test(text) &&
  !looksRandom(text) &&
  (text.replace(/^(?:[a-z]+\.){2,}/, "").match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).every(
    (part) => part.length <= 4 || isDictionaryWord(part) || isSecretName(part) || /^[A-Z]+$/.test(part),
  );

/** `$DB_PASSWORD` names a value. `$Hunter2024` is one. */
const isVariable = (text: string): boolean =>
  /^\$(?:[\d?@#*]|[a-z]|\{[a-z_]+\}|\{?[A-Z_]+(?:\d[A-Z_]*)?\}?)$/.test(text) && !looksRandom(text);

const EXTENSIONS = setOf(`
  bak bin c cc cer cfg conf cpp crt cs css csv db docx dump enc env exe gif git go gpg gradle gz h html ini ipynb jar
  java jks jpg js json jsonl jsx key kt ldif lock log md mjs o p12 pdf pem pfx php png properties proto ps1 pub py rb rs
  rst scss sh sql sqlite svg swift tar tf tfvars tgz toml ts tsv tsx txt vue war whl xlsx xml xz yaml yml zip 7z`);
const FILES = /^(?:\.{1,3}|~|\*|(?:Docker|Make|Gem|Proc)file|README|LICENSE|\.(?:env|git|venv|npmrc)[a-z.]*)$/;

/** None is an account's usual name, since some programs take `user/password`. */
const FOLDERS = setOf(`
  apps assets bin build cmd config crates data dist docs examples feature fix internal lib logs node_modules origin out
  packages pkg public refs release reports scripts spec src target tests tmp vendor workspace`);

function isFile(text: string): boolean {
  const extension = /\.([a-z\d]+)$/.exec(text)?.[1] ?? "";
  return EXTENSIONS.has(extension) && /^(?:[A-Z]:\\)?[\p{L}\p{N}_.~*/\\-]+$/u.test(text) && !looksRandom(text);
}

export function isPath(text: string): boolean {
  if (isFile(text) || FILES.test(text)) return true;
  // Mixed case with digits is base64 more often than a folder.
  if (!/^[\p{L}\p{N}_.~*/-]+$/u.test(text) || (/[A-Z]/.test(text) && /\d/.test(text)) || looksRandom(text))
    return false;
  const [top = "", ...rest] = text.replace(/^\//, "").split("/");
  const isRoot = text.startsWith("/") && /^(?:|etc|home|mnt|opt|proc|srv|usr|var|dev|app)$/.test(top);
  return text.includes("/") && (isRoot || FILES.test(top) || FOLDERS.has(top) || rest.join() === "");
}

const DOMAINS = "com|net|org|io|dev|app|cloud|ai|co|edu|gov|eu|uk|de|example|test|invalid|local|internal|lan|corp";
const HOST = new RegExp(String.raw`^(?:localhost|\d{1,3}(?:\.\d{1,3}){3}|(?:[a-z\d-]+\.)+(?:${DOMAINS}))(?::\d+)?$`);
/** What a URL or a mail address names may have any ending. */
export const isHostName = (text: string): boolean => /^(?:localhost|[\d.]{7,15}|[a-z\d.-]+\.[a-z]{2,})$/.test(text);

/** A host, alone or as in `ann@host`, `host:8080/page` and `git@host:team/app.git`. */
function isPlace(text: string): boolean {
  const [, host = "", path = ""] = /^(?:[a-z][a-z\d._+-]*@)?([^@/:]+(?::\d+)?)(?:[:/](.*))?$/.exec(text) ?? [];
  const isLeading = text.includes("/") && path.split(/[/:]/).every((part) => isUrlPart(part));
  // `admin@123.com` is a usual form of password.
  if (/@\d+\.[a-z]+$/.test(text)) return false;
  return HOST.test(host) && !looksRandom(text) && (path === "" || isPath(path) || isLeading);
}

/** Too short for a PIN, a version, a pair of ports, a range of lines, a usual port, or a size. */
const NUMBER =
  /^(?:[+-]?\d{1,3}(?:[kmgshd%]|ms|[KMG][iB]?)?|v\d\d?|v?\d{1,3}(?:\.\d{1,3}){1,2}|\d{2,5}:\d{2,5}|\d+,\d+p|3000|3306|5000|5432|6379|8000|8080|8443|27017)$/;

export const isNumber = (text: string): boolean => NUMBER.test(text);

/** Three or more joined words could be a passphrase, so each must then be a common developer word. */
function isWords(text: string, isWord: WordTest): boolean {
  const parts = text.replace(/(?:['’](?:s|re|ve|ll|d|m)|n['’]t)$/, "").split(/[-_:/]/);
  const test = (part: string): boolean =>
    isWord(part) && ((parts.length < 3 && !/[_:/]/.test(text)) || isDevWord(part));
  return parts.every(
    (part) => /^(?:\p{L}|[\p{L}\p{M}]+|[a-z]\d[a-z]?)$/u.test(part) && (part.length === 1 || test(part)),
  );
}

const isUrlPart = (part: string): boolean =>
  part === "" || isNumber(part) || isFile(part) || isWords(part, isDictionaryWord);

/** Any plain word is harmless as the value of these. */
const HARMLESS_NAME =
  /(?:^|[-_.])(?:env|environment|stage|profile|region|zone|namespace|context|cluster|branch|tag|queue|channel|table|database|dbname|schema|host|hostname|format|output|level|mode|type|accept|method|target|platform|image|service|project|label|lang|language|filter|port|timeout|limit|version)$/i;

const URL_PARTS = /^([a-z][a-z\d+.:-]{0,30}:\/\/)(?:(.*)@(?=[\w…[]))?([^/?#;]*)([^?#;]*)(.*)$/is;

/** Keeps the scheme, the host, the words of the path and the names in the query. */
function checkUrl(url: string): Piece[] | undefined {
  const [, scheme, account, host = "", path = "", query = ""] = URL_PARTS.exec(url) ?? [];
  if (scheme === undefined) return undefined;
  const isOpen = account === "git" || account?.split(":").every((part) => isVariable(part));
  const isHost = /^(?:[a-z\d.-]*|\[[\da-f:]+\])(?::(?:\d{1,5}|a))?$/.test(withoutMarkers(host, "a"));
  return [
    scheme,
    ...(account === undefined ? [] : [...(isOpen ? [account] : withhold(account, "", true)), "@"]),
    ...((isHost && !looksRandom(host)) || isVariable(host) ? [host] : withhold(host)),
    ...path
      .split(/(\/)/)
      .flatMap((part, nth) =>
        nth % 2 === 1 || isVariable(part) || isUrlPart(withoutMarkers(part, "a")) ? part : withhold(part),
      ),
    ...query.split(/([?#&;])(?=[\w.-]+=)/).flatMap((field, nth) => {
      const [, name = "", value = ""] = /^([^=]*)=(.*)$/s.exec(field) ?? [];
      return nth % 2 === 1 ? field : isName(name) ? [`${name}=`, ...checkValue(value, name)] : withhold(field);
    }),
  ];
}

function isHarmless(text: string, name: string, isWord: WordTest): boolean {
  if (text.length > MAX_NAME_LENGTH) return false;
  if (isVariable(text) || withoutMarkers(text) === "") return true;
  // A placeholder or a variable may stand for a part of a path or a host.
  const shape = withoutMarkers(text.replace(/^\$\{?[A-Z_]+\}?(?=\/)/, "."), "a").replace(/^@(?=.*\.|-$)/, "");
  if (isSecretName(name)) return /key$|credentials$/i.test(name) && isFile(shape);
  if (HARMLESS_NAME.test(name) && /^#?[a-z\d]+(?:[-_./:][a-z\d]+)*$/.test(shape) && !looksRandom(shape)) return true;
  const around = withoutMarkers(text, "/").split(/[/@.:_-]+/);
  if (text.includes(GAP) && around.every((part) => part === "" || isNumber(part) || isWords(part, isWord))) return true;
  return (
    shape === "-" ||
    isNumber(shape) ||
    isPath(shape) ||
    isPlace(shape) ||
    isWords(shape, speaksOfSecrets(name) ? () => false : isWord)
  );
}

/** A value is kept or withheld as a whole, since part of a password reveals much of the rest. */
export function checkValue(text: string, name = "", isWord: WordTest = isDevWord): Piece[] {
  const url = isSecretName(name) || text.length > 10 * MAX_NAME_LENGTH ? undefined : checkUrl(text);
  return url ?? (isHarmless(text, name, isWord) ? [text] : withhold(text, name));
}
