import { eng } from "stopword";

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const wordPattern = (width: number): RegExp =>
  new RegExp(String.raw`${UNSPACED}{1,${width}}|[[\p{L}\p{M}\p{N}]--${UNSPACED}]+`, "gv");

/** A run of letters and digits. Chinese and Japanese put no space between words, so each of their characters is one. */
export const WORD = wordPattern(1);
const WORD_OR_PAIR = wordPattern(2);

/** In lower case. With `pairs`, Chinese and Japanese go two characters at a time, which is better for people to read. */
export const wordsOf = (text: string, { pairs = false } = {}): string[] =>
  text.toLowerCase().match(pairs ? WORD_OR_PAIR : WORD) ?? [];

/** Beside the words of grammar, the ways of asking for any job and of saying when any skill applies. */
const STOP_WORDS = new Set([
  ...eng,
  ..."its us so not when s t via across including just one".split(" "),
  ..."please kindly thanks hi hello hey help see need want let".split(" "),
  ..."use uses using used asks wants needs says covers".split(" "),
]);

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word.toLowerCase());

/** A lower-case word without its common English ending, so that "writing" meets "writes". */
export const stemOf = (word: string): string => (word.length > 3 ? word.replace(/(?:ing|ed|es|e|(?<!s)s)$/, "") : word);
