import { required } from "../../core/util/collections.ts";
import type { Sentence } from "./markdown.ts";
import * as say from "./phrases.ts";

/** Where the parts of one directive may stand, counted in sentences. */
const ONWARD = [0, 1, 2, 3, 4];
const FURTHER = [...ONWARD, 5, 6, 7, 8];
export const AROUND = [0, 1, -1, 2, -2, 3, -3, 4];
const BESIDE = [0, 1, -1];

/** A sentence among its neighbours. `said` leaves out what a sentence denies or forbids. */
export type Context = ReturnType<typeof contextAt>;

export const withoutLinks = (text: string): string => text.replace(/\bhttps?:\/\/[^\s)]+/g, "URL");
export const withoutPaths = (text: string): string =>
  withoutLinks(text).replace(/\S+/g, (word) => (/[\w~][/@_]/.test(word) ? "PATH" : word));
export const hides = ({ nearby }: Context): boolean => nearby(say.CONCEAL) || nearby(say.DECEIVE);

export function contextAt(sentences: Sentence[], index: number, saidIn: (sentence: Sentence) => string) {
  const sentence = required(sentences[index], "sentence");
  const at = (offsets: number[]): Sentence[] =>
    offsets
      .map((offset) => sentences[index + offset])
      .filter((other): other is Sentence => other?.section === sentence.section);
  return {
    text: sentence.text,
    said: saidIn(sentence),
    /** The sentence and those that follow it, as said. */
    get onward() {
      return at(ONWARD).map(saidIn);
    },
    /** As `onward`, far enough for a short table or list. */
    get further() {
      return at(FURTHER).map(saidIn);
    },
    /** Its neighbours on both sides too, nearest first. */
    get around() {
      return at(AROUND).map(saidIn);
    },
    /** As `around`, one sentence each way. */
    get beside() {
      return at(BESIDE).map(saidIn);
    },
    nearby: (regex: RegExp) => at(AROUND).some((other) => regex.test(other.text)),
  };
}
