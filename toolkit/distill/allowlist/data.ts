import { isSecretName } from "../../../core/secrets/names.ts";
import { checkValue, GAP, isName, isNumber, type Piece, withheldIn, withhold, withoutMarkers } from "./values.ts";
import { isDevWord, isDictionaryWord, PROGRAMS, SETTINGS, speaksOfSecrets, type WordTest } from "./vocabulary.ts";

/** A run of text goes on over punctuation, which a password may hold, up to the start of the next field. */
const RUN = String.raw`(?:(?!,\\*["']|[&;,][\w.-]{1,40}(?: \w{1,9})?=|</|\]\()\S)+`;
const TOKEN = new RegExp(
  [
    String.raw`(?<space>\s+|[{[(](?=[\s"'\\{[(]|https?:|$)|[,;&\]})>]+(?=[\s"'\\({<]|$|[\w.-]{1,40}(?: \w{1,9})?=))`,
    String.raw`(?<tag></?(?<element>[\w:.-]{1,60})(?:/?>|(?= )))`,
    String.raw`(?<key>(?<keyQuote>\\*["']|)(?<keyName>-{0,2}[A-Za-z_][\w.-]{0,60})\k<keyQuote>[ \t]{0,40}(?:=>|[:?+]=|=(?![=\s]*$)|:(?!//|\w{1,20}://)))`,
    String.raw`(?<quote>\\*["'])(?<quoted>.{0,2000}?)(?<!\\)\k<quote>(?!\w)`,
    String.raw`${RUN}|\S`,
  ].join("|"),
  "gu",
);
const PUNCTUATED = /^((?:!?[([{*_“‘"']){0,4})(.*?)([\]}.,;:!?)*_”’"'。，、]{0,4})$/su;
const SIGNS = /^(?:[^\p{L}\p{N}…]{1,3}|<!--|(\W)\1+|[|:-]+)$/u;

/** The left side of `Summer=2024` is the start of a password. */
export const isKey = (name: string): boolean =>
  isName(name) && (!/^[A-Z][a-z]+\d*$/.test(name) || isDevWord(name) || isSecretName(name));

/** Letters may follow the dash of a short option as its value does, as in `-pSecret`. */
export function isFlag(word: string): boolean {
  if (word.startsWith("--")) return /^--(?:[a-z][a-z\d.-]{0,60})?$/.test(word) || isName(word.slice(2));
  if (/^-(?:[A-Za-z\d]{1,3}|(?:store|key|new|src|dest){0,2}(?:pass(?:word|in|out)?|keystore|alias))$/.test(word))
    return true;
  return /^-[a-z][a-z-]+$/.test(word) && word.slice(1).split("-").every(isDevWord);
}

/** Treats a word such as `-pSecret` as a one-letter option followed by its value. */
export const checkAttachedValue = (word: string): Piece[] =>
  /^-[A-Za-z]/.test(word) ? [word.slice(0, 2), ...checkOption(word.slice(2), word.slice(0, 2))] : checkValue(word);

/** A one-letter option does not show what kind of value it takes, so only common settings are kept after it. */
export function checkOption(value: string, flag: string): Piece[] {
  if (!/^-[A-Za-z]{1,3}$/.test(flag) || isSecretName(flag)) return checkValue(value, flag);
  const isPin = /^-[pPaw]$/.test(flag) && /^\d{1,3}$/.test(value) && !/^(?:22|80|443)$/.test(value);
  return isPin ? withhold(value, flag) : checkValue(value, flag, (word) => SETTINGS.has(word.toLowerCase()));
}

/** Whether a quoted text has parts of its own, as a command, a query, JSON or a message around a placeholder has. */
const hasParts = (text: string): boolean =>
  /^\s*[{[<]|^[\w-]+(?:: \S|:…| ?= ?\S)|^(?:select|insert|update|create|alter|grant|set|drop|delete) /i.test(text) ||
  (text.includes(" ") && (text.includes(GAP) || PROGRAMS.has(text.split(" ", 1)[0] ?? "")));

/** A value that may have spaces. */
export function checkPhrase(text: string, name = "", isWord: WordTest = isDevWord): Piece[] {
  if (isSecretName(name)) {
    const scheme = /^(?:Bearer|Basic|Token) /.exec(text)?.[0] ?? "";
    return [scheme, ...checkValue(text.slice(scheme.length), name)];
  }
  if (hasParts(text) && text.length < 5000) return checkLine(text, isWord);
  if (!/\s/.test(text)) return checkValue(text, name);
  const pieces = checkLine(text, /^\p{Lu}\S*(?: \S+){3}/u.test(text) ? isWord : isDevWord);
  return withheldIn(pieces).length === 0 ? pieces : withhold(text, name);
}

/** Before a colon with no space, as in `note:done`. A longer word there may be a password before its host. */
const isTerm = (word: string): boolean => word.length <= 4 || isDevWord(word);

/** One line of any format: its keys, tags and signs stay, and each value is checked under its key. */
export function checkLine(line: string, isWord: WordTest = isDevWord, above = ""): Piece[] {
  const pieces: Piece[] = [];
  let name = above;
  // A key or a flag gives its name to the next value. Before a sentence's `is`, so does a word.
  let isKeyed = above !== "";
  // Where the rest of a value starts, whose start looked like a key.
  let restAt = -1;
  for (const { 0: text, groups = {}, index } of line.matchAll(TOKEN)) {
    const { space, tag, element = "", key, keyName = "", quote, quoted = "" } = groups;
    const isOpen = isKeyed && isSecretName(name) && /[:=]\s*$/.test(line.slice(Math.max(0, index - 9), index));
    if (index === restAt && !key) pieces.push(...withhold(text, name));
    else if (space || (SIGNS.test(text) && !isOpen)) pieces.push(text);
    else if (tag && isName(element.replace(":", "."))) {
      pieces.push(text);
      [name, isKeyed] = text.startsWith("</") ? ["", false] : [element, true];
    } else if (key) {
      const isValue = isOpen && !groups.keyQuote;
      const isTight = /\w[:=]$/.test(text) && /[^\s{["']/.test(line.charAt(index + text.length));
      const bare = keyName.replace(/^-+/, "");
      const stays = !isValue && (isTight ? isKey(bare) && (text.endsWith("=") || isTerm(bare)) : isName(bare));
      pieces.push(...(stays ? [text] : withhold(text, isValue ? name : "")));
      if (!stays && isTight) restAt = index + text.length;
      if (!isValue) [name, isKeyed] = [stays ? keyName : "", true];
    } else if (quote) {
      const isNamed = isKeyed || name.startsWith("-") || /pass/i.test(name);
      pieces.push(quote, ...checkPhrase(quoted, isNamed ? name : "", isWord), quote);
      [name, isKeyed] = ["", false];
    } else if (isKeyed && isSecretName(name)) {
      // With no quotes, a secret may run to the end of the line.
      const [, value = "", end = ""] = /^(.*?)([,;]?|(?<=…)[.)]|\}+)$/s.exec(text) ?? [];
      pieces.push(...(/^(?:Bearer|Basic|Token)$/.test(value) ? [value] : checkValue(value, name)), end);
      if (isWord !== isDevWord || line[index - 1] === "=") [name, isKeyed] = ["", false];
    } else {
      const [, start = "", word = "", end = ""] = (text.length < 3000 && PUNCTUATED.exec(text)) || ["", "", text, ""];
      if (/^-+[A-Za-z]/.test(word)) {
        pieces.push(start, ...(isFlag(word) ? [word] : checkAttachedValue(word)), end);
        [name, isKeyed] = [isFlag(word) && end === "" ? word : "", false];
        continue;
      }
      const isLinked: boolean = /^(?:is|was|by)$/i.test(word) && /^(?:pass|identified)/i.test(name) && end === "";
      const isSetting = isKeyed && (isWord === isDevWord || line.slice(index + text.length).trim() === "");
      const checked = name.startsWith("-")
        ? checkOption(word, name)
        : checkValue(word, isKeyed ? name : "", isKeyed && (isSetting || line[index - 1] === "=") ? isDevWord : isWord);
      const isPin = !isKeyed && isNumber(word) && /^(?:pin|pass)/i.test(name);
      pieces.push(start, ...(word === "" ? [] : isPin ? withhold(word) : checked), end);
      [name, isKeyed] = isLinked ? ["password", true] : [end === "" && isName(word) ? word : "", false];
    }
  }
  return pieces;
}

/** A message around a placeholder, such as `Still unpaid: {{text}}`. */
const isMessage = (line: string): boolean =>
  line.includes(GAP) && /^(?:\p{Lu}\p{Ll}*)?[\p{L}\s.,:!?'’]*$/u.test(withoutMarkers(line)) && !speaksOfSecrets(line);

/** Beyond this many parameters, one for the whole text is easier to fill. */
const MAX_WITHHELD = 6;

/** A file's content, a request's body, a here-document or any other text that a call carries. */
export function checkData(text: string, name = ""): Piece[] {
  if (isSecretName(name) || /^[^\s{<"'=:]+$/.test(text)) return checkValue(text, name, () => false);
  if (/^\w+\s*$/.test(text)) return [...withhold(text.trim(), name), text.slice(text.trimEnd().length)];
  let above = "";
  const pieces = text.split(/(\r?\n)/).flatMap((line, nth) => {
    if (nth % 2 === 1) return line;
    const checked = checkLine(line, isMessage(line) ? isDictionaryWord : isDevWord, above);
    const key = /([\w.-]{1,60})["']?(?::\s*[|>]?-?|\s*=|>)\s*$/.exec(line.slice(-80))?.[1] ?? "";
    above = isSecretName(key) && !line.includes("</") ? key : "";
    return checked;
  });
  return merged(pieces);
}

/** Merges withheld values that are separated only by spaces. */
export function merged(pieces: Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces.filter((other) => other !== "")) {
    const last = result.at(-1);
    const gap = typeof last === "string" && /^ +$/.test(last) ? last : "";
    const before = gap ? result.at(-2) : last;
    if (typeof piece === "string" || typeof before !== "object") result.push(piece);
    else {
      const isSecret = before.isSecret || piece.isSecret;
      result.splice(gap ? -2 : -1, 2, { ...before, value: before.value + gap + piece.value, isSecret });
    }
  }
  return result;
}

/** As `checkData`, but a text with many values in it is withheld whole. */
export function checkContent(text: string, name = ""): Piece[] {
  const pieces = checkData(text, name);
  const values = withheldIn(pieces);
  if (values.length <= MAX_WITHHELD) return pieces;
  const fields = values.filter((value) => value.name !== "");
  return withhold(text, name).map((piece) =>
    typeof piece === "string" ? piece : { ...piece, isSecret: false, fields },
  );
}
