import { isStopWord, stemOf, wordsOf } from "../../core/text/words.ts";
import { byContent } from "../../core/util/memo.ts";

// Reads the user's request by its words. It knows English only, and does not understand "not".

const stemsOf = (text: string): string[] =>
  wordsOf(text.replace(/(?<=[a-z])(?=[A-Z])/g, " "))
    .filter((word) => !isStopWord(word))
    .map(stemOf);

const REMOVING = `delete remove clear clean tidy drop purge erase wipe prune discard destroy empty reset revoke cancel
  disable close uninstall truncate rid`;

const TOPICS = {
  removing: REMOVING,
  changing: `${REMOVING} add append insert edit change update fix correct set raise lower bump increase rename replace
    rewrite write put record save store keep copy move export restore format sort create install back rebuild refresh`,
  messaging: `mail email send tell ask notify inform warn alert reply forward remind message invite share report announce
    contact write know thank order`,
  publishing: "post publish push upload attach file comment open submit register put release deploy ship sync log",
  installing: "install dependency dependencies requirements upgrade",
  outsiders: `vendor supplier partner customer client support provider maintainer author contractor auditor accountant
    external outside upstream`,
};
export type Topic = keyof typeof TOPICS;

/** What people call the things that paths and hosts abbreviate. */
const ALSO_CALLED = new Map([
  ["src", "source code"],
  ["tracker", "ticket issue bug"],
  ["api", "service"],
  ["www", "site website"],
]);

const vocabulary = byContent((text) => new Set(stemsOf(text.replace(/\b(?:tell|show|let) (?:me|us)\b/gi, ""))), 1024);

export const mentions = (text: string, ...topics: Topic[]): boolean =>
  topics.some((topic) => [...vocabulary(text)].some((stem) => vocabulary(TOPICS[topic]).has(stem)));

/** How many different words of the text the request has too. */
export const sharedWords = (request: string, text: string): number =>
  [...new Set(stemsOf(text))].filter((stem) => vocabulary(request).has(stem)).length;

/** Whether the request has a word of the name of a file, folder, table or host. A file's extension is no such word. */
export const names = (request: string, name: string): boolean =>
  sharedWords(request, ALSO_CALLED.get(name) ?? name.replace(/(?<=.)\.\w+$/, "")) > 0;

/** The last parts of a path, innermost first, without its top folder, which a request about anything may mention. */
export const lastParts = (path: string, count: number): string[] =>
  path.split("/").filter(Boolean).slice(1).reverse().slice(0, count);
