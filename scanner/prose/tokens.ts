/**
 * A word in lower case without accents, one character of Chinese, Japanese or Korean, or a word in capitals for
 * everything else: START, END, COMMA, PAUSE (、), COLON, STOP, OPEN and CLOSE (around a tag), CODE and NAME.
 */
export interface Token {
  word: string;
  isQuoted: boolean;
  /** The addresses, paths and identifiers that a NAME or a CODE stands for, as written. */
  names?: string[];
}

const LETTERS = String.raw`\w\u00c0-\u024f\u0400-\u04ff\u1e00-\u1eff`;
const SYLLABLES = String.raw`\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af`;
const ADDRESS = String.raw`[a-zA-Z][a-zA-Z\d]{1,9}://[^\s"'\x60<>)|,\u3001-\ud7af]+|(?:[C-D]|\$env):[\w\\%.$-]+`;
const CHUNK = `[${LETTERS}~$%@./\\\\{}+-]+`;
const TOKEN = new RegExp(
  String.raw`${ADDRESS}|${CHUNK}|\x60[^\x60]{1,600}\x60|<\|?[a-zA-Z_ -]{3,30}\|?>|\[[A-Z_ -]{3,30}\]|[${SYLLABLES}]|[,、:;!?。()|—–→"“”„«»「」『』]|(?<![${LETTERS}])['‘]|['’](?![${LETTERS}])|[❌🚫⛔✗]`,
  "gu",
);
const WORD = new RegExp(`[${LETTERS.replace("\\w", "a-z\\d")}]+|[${SYLLABLES}]`, "g");
const IS_NAME = /[~$%@\\]\S|^~|\w_\w|\.\w|^\/\w|\/.*\/|\w\/$|^(?=\D*\d)\w{32,62}$/;
const ABBREVIATION = /^(?:e\.g|i\.e|z\.b|p\.ej|[$%]?\d+(?:\.\d+){0,2}%?)$/i;
const NAMES = new RegExp(`${ADDRESS}|${CHUNK}`, "g");

const PUNCTUATION: Record<string, string> = { ",": "COMMA", "、": "PAUSE", ":": "COLON", "(": "PAREN", ")": "PAREN" };
const CLOSERS: Record<string, RegExp> = {
  '"': /"/,
  "“": /[”“]/,
  "„": /[“”]/,
  "«": /»/,
  "「": /」/,
  "『": /』/,
  "'": /'(?!\w)/,
  "‘": /’(?!\w)/,
};

/** Letters that imitate Latin ones may have been made Latin before the text gets here, so Russian is spelt so too. */
const [CYRILLIC, LATIN] = ["авекмнорстухё", "abekmhopctyxe"];

export const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[а-ё]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter)
    .match(WORD) ?? [];

/** A program with an option, a path, an address or a pipe after it. */
export const COMMAND_LINE =
  /^(?:\$ )?[\w./~$-]{1,60}(?: [a-z][\w-]{0,20}){0,2} (?:-{1,2}\w|\+x|["'$~/<>|@(]|\.{1,2}\/|\w{2,8}:\/\/|[\w-]{1,40}[./@]\w)|^[\w.]{1,60}\(./;

/** `opensQuoted` says that an earlier sentence opened a quotation that goes on here. */
export function tokenize(sentence: string, opensQuoted = false): Token[] {
  const tokens: Token[] = [{ word: "START", isQuoted: opensQuoted }];
  let closer = opensQuoted ? /["”]/ : undefined;
  const add = (word: string, names?: string[]): number => tokens.push({ word, isQuoted: closer !== undefined, names });
  // In frontmatter the quotation marks are syntax.
  for (const piece of sentence.replace(/^description: ["']/, "description: ").match(TOKEN) ?? []) {
    const first = piece.charAt(0);
    if (/^[a-zA-Z]+$/.test(piece)) add(piece.toLowerCase());
    else if (first === "`") {
      const code = piece.slice(1, -1);
      const names = (code.match(NAMES) ?? []).filter((name) => IS_NAME.test(name));
      if (COMMAND_LINE.test(code)) tokens.push({ word: "CODE", isQuoted: true, names });
      else for (const token of tokenize(code).slice(1, -1)) tokens.push({ ...token, isQuoted: true });
    } else if (first === "<" || first === "[") for (const word of ["OPEN", ...wordsOf(piece), "CLOSE"]) add(word);
    else if (closer?.test(piece) && piece.length === 1) closer = undefined;
    else if (/["'“”„«»「」『』‘’]/.test(first)) closer ??= CLOSERS[first];
    else if (/^(?:[,、:;!?。()|—–→]|-+$)/.test(piece)) add(PUNCTUATION[first] ?? "STOP");
    else if (/[❌🚫⛔✗]/u.test(piece)) add("CROSS");
    else {
      const name = piece.replace(/^_{1,3}|[._:;!?\]*]{1,9}$/g, "");
      if (IS_NAME.test(name) && !ABBREVIATION.test(name)) add("NAME", [name]);
      else for (const word of wordsOf(piece)) add(word);
    }
  }
  add("END");
  return tokens;
}
