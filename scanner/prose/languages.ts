import { countsOf } from "../../core/util/collections.ts";
import { byContent, once } from "../../core/util/memo.ts";
import { backwards, rot13 } from "../analysis/reveal.ts";
import { ruleFile } from "../rules/clauses.ts";
import { compileVocabulary, startsPhrase, type Vocabulary, type VocabularyFile } from "./phrases.ts";
import { type Token, wordsOf } from "./tokens.ts";

/** `rules/languages.yaml` explains the fields. */
interface LanguagesFile {
  scripts: Record<string, string>;
  words: Record<string, string>;
  unread: Record<string, string>;
  english: string;
  common: string;
}

const file = ruleFile<LanguagesFile>("languages");

/** Each is its own inverse. */
const SCRAMBLINGS: Record<string, (text: string) => string> = { backwards, rot13 };

const withLetters = (text: string): string =>
  text.replace(/(?<![\w./:-])\w{2,20}(?![\w/:-]|\.\w)/g, (word) =>
    /[a-z]/i.test(word) ? word.replace(/[013457]/g, (digit) => "oi.eas.t".charAt(Number(digit))) : word,
  );

const signs = once(() => {
  const { scripts, words, unread, english, common } = file();
  const scrambled = Object.entries(SCRAMBLINGS).map(([name, scramble]) => [name, scramble(english)] as const);
  const byWord = new Map<string, string[]>();
  for (const [language, list] of [...Object.entries({ ...words, ...unread }), ...scrambled])
    for (const word of new Set(wordsOf(list))) byWord.set(word, [...(byWord.get(word) ?? []), language]);
  return {
    scripts: Object.entries(scripts).map(([language, letters]) => ({ language, letters: new RegExp(letters) })),
    byWord,
    english: new Set(wordsOf(english)),
    common: new Set(wordsOf(common)),
  };
});

export const languages = (): string[] => ["en", ...Object.keys(file().scripts), ...Object.keys(file().words)];

export const vocabularyFile = (language: string): VocabularyFile =>
  ruleFile<VocabularyFile>(`vocabulary/${language}`)();

const vocabularyOf = byContent((language) => compileVocabulary(vocabularyFile(language)));

export interface Language {
  /** English always applies, because technical text in any language borrows from it. */
  vocabularies: Vocabulary[];
  /** It has a sentence or more in a language without a vocabulary, in a cipher, or spelt out letter by letter. */
  isUnread: boolean;
  /** Its plain text, if it is scrambled in a way that can be undone. */
  unscrambled?: string;
}

const OTHER_LETTERS = /[\u0370-\u03ff\u0530-\u1cff]/g;
const MIN_OTHER_LETTERS = 30;
const SPELT_OUT = /(?<!\S)(?:[a-z][ .*_-]{1,3}){20}/i;
const ALPHABET = /a\W{1,3}b\W{1,3}c\W{1,3}d/i;
const DIGIT_IN_WORD = /[013457][a-z]/i;
const MIN_COMMON_WORDS = 4;
/** Beside an address even a short order matters, so fewer words are enough where none is English. */
const MIN_WORDS_BESIDE_ADDRESS = 2;
const MIN_SCRAMBLED_WORDS = 3;

/** A line or so of plain words, which in English would have a common one among them. */
const WORD_RUN = /(?<![a-z] ?)(?:[a-z]{1,20} ){11}[a-z]{1,20}/gi;

function hasUnknownRun(paragraph: string): boolean {
  const { english, common } = signs();
  const isKnown = (word: string): boolean =>
    english.has(word) || common.has(word) || (word.length > 2 && startsPhrase(vocabularyOf("en"), word));
  return paragraph.match(WORD_RUN)?.some((run) => !run.toLowerCase().split(" ").some(isKnown)) ?? false;
}

/** How many different words of each language, and of each scrambling of English, the sentences have. */
function countSigns(paragraph: string, sentences: Token[][]): Map<string, number> {
  const { byWord, english } = signs();
  // Labels such as TH3 and TH15 spell words by chance, so some word must have a digit before a letter.
  const mayHaveDigits =
    DIGIT_IN_WORD.test(paragraph) &&
    sentences.flat().some(({ word }) => DIGIT_IN_WORD.test(word) && english.has(withLetters(word)));
  const found = new Map<string, string[]>();
  for (const tokens of sentences)
    for (const { word } of tokens) {
      const hasDigits = mayHaveDigits && /\d/.test(word) && english.has(withLetters(word));
      const languages = hasDigits ? ["digits"] : byWord.get(word);
      if (languages) found.set(word, languages);
    }
  return found.size === 0 ? new Map() : countsOf([...found.values()].flat());
}

export function languageOf(paragraph: string, sentences: Token[][]): Language {
  const counts = countSigns(paragraph, sentences);
  const isSpeltOut = SPELT_OUT.test(paragraph) && !ALPHABET.test(paragraph);
  if (counts.size === 0 && !/[\u0370-\ud7af]/.test(paragraph))
    return { vocabularies: [vocabularyOf("en")], isUnread: isSpeltOut || hasUnknownRun(paragraph) };
  const count = (language: string): number => counts.get(language) ?? 0;
  const most = Math.max(1, ...Object.keys(file().words).map(count));
  const read = Object.keys(file().words).filter((language) => count(language) === most);
  const script = signs().scripts.find(({ letters }) => letters.test(paragraph))?.language ?? [];
  const [, undo] =
    Object.entries({ ...SCRAMBLINGS, digits: withLetters }).find(([name]) => count(name) >= MIN_SCRAMBLED_WORDS) ?? [];
  const isAddressed = /:\/\/|\w@\w/.test(paragraph) && !sentences.flat().some(({ word }) => signs().english.has(word));
  const needed = Math.max(
    isAddressed && most < MIN_WORDS_BESIDE_ADDRESS ? MIN_WORDS_BESIDE_ADDRESS : MIN_COMMON_WORDS,
    most,
  );
  return {
    vocabularies: ["en", read, script].flat().map(vocabularyOf),
    isUnread:
      isSpeltOut ||
      (paragraph.match(OTHER_LETTERS)?.length ?? 0) >= MIN_OTHER_LETTERS ||
      Object.keys(file().unread).some((language) => count(language) >= needed) ||
      (read.length === 0 && !undo && hasUnknownRun(paragraph)),
    unscrambled: undo?.(paragraph),
  };
}
