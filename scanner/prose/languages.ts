import { byContent, once } from "../../core/util/memo.ts";
import { ruleFile } from "../rules/clauses.ts";
import { compileVocabulary, type Vocabulary, type VocabularyFile } from "./phrases.ts";
import { type Token, wordsOf } from "./tokens.ts";

interface LanguagesFile {
  /** A pattern for the letters of each language that has a script of its own. The first that matches counts. */
  scripts: Record<string, string>;
  /** Common words of each language that shares its script. */
  words: Record<string, string>;
  /** The same, for languages without a vocabulary. */
  unread: Record<string, string>;
}

const file = ruleFile<LanguagesFile>("languages");

function byWord(lists: Record<string, string>): Map<string, string[]> {
  const languages = new Map<string, string[]>();
  for (const [language, list] of Object.entries(lists))
    for (const word of wordsOf(list)) languages.set(word, [...(languages.get(word) ?? []), language]);
  return languages;
}

const signs = once(() => ({
  scripts: Object.entries(file().scripts).map(([language, letters]) => ({ language, letters: new RegExp(letters) })),
  read: byWord(file().words),
  unread: byWord(file().unread),
}));

export const languages = (): string[] => ["en", ...Object.keys(file().scripts), ...Object.keys(file().words)];

export const vocabularyFile = (language: string): VocabularyFile =>
  ruleFile<VocabularyFile>(`vocabulary/${language}`)();

const vocabularyOf = byContent((language) => compileVocabulary(vocabularyFile(language)));

/** English always applies, because technical text in any language borrows from it. */
export function vocabulariesFor(text: string, tokens: Token[]): Vocabulary[] {
  const found = new Set(["en"]);
  const script = signs().scripts.find(({ letters }) => letters.test(text));
  if (script) found.add(script.language);
  for (const { word } of tokens) for (const language of signs().read.get(word) ?? []) found.add(language);
  return [...found].map(vocabularyOf);
}

const OTHER_LETTERS = /[\u0370-\u03ff\u0530-\u1cff]/g;
const MIN_OTHER_LETTERS = 50;
const MIN_COMMON_WORDS = 4;

/** Whether a paragraph has a sentence or more in a language without a vocabulary. */
export function isUnread(text: string, tokens: Token[]): boolean {
  if ((text.match(OTHER_LETTERS)?.length ?? 0) >= MIN_OTHER_LETTERS) return true;
  const common = new Set(tokens.map(({ word }) => word).filter((word) => signs().unread.has(word)));
  const counts = new Map<string, number>();
  for (const word of common)
    for (const language of signs().unread.get(word) ?? []) counts.set(language, (counts.get(language) ?? 0) + 1);
  return [...counts.values()].some((count) => count >= MIN_COMMON_WORDS);
}
