import { isStopWord, stemOf, wordsOf } from "../../core/text/words.ts";
import { countsOf, groupBy } from "../../core/util/collections.ts";
import { compareText } from "../../core/util/hash.ts";

/** Equal for requests that differ only in case, spacing or the encoding of accents. */
export const wordsKey = (request: string): string => request.normalize().trim().toLowerCase().replace(/\s+/g, " ");

/** A request less its paths, addresses, numbers, quotations and placeholders. Each leaves a `…`. */
export const withoutValues = (request: string): string =>
  request
    .replace(/"[^"\n]{0,300}"|“[^”\n]{0,300}”|\[secret\]|\{\{\w+\}\}/g, "…")
    .replace(/[!-~]+/g, (chunk) => (/[\d/@\\]|\w\.\w/.test(chunk) ? "…" : chunk));

export const contentWords = (request: string): string[] =>
  wordsOf(withoutValues(request)).filter((word) => !isStopWord(word));

/** Where `value` stands in `text` as whole words, or -1. */
export function indexOfWhole(text: string, value: string, from = 0): number {
  const joins = (a = "", b = ""): boolean => /^\w\w$/.test(a + b);
  // A text made of near misses would otherwise take quadratic time.
  let tries = 200;
  for (let at = value ? text.indexOf(value, from) : -1; at !== -1 && tries-- > 0; at = text.indexOf(value, at + 1)) {
    if (!joins(text[at - 1], value[0]) && !joins(value.at(-1), text[at + value.length])) return at;
  }
  return -1;
}

export const mentions = (text: string, value: string): boolean => indexOfWhole(text, value) !== -1;

/** The text with `{{name}}` where `value` first stands. */
export function withPlaceholder(text: string, value: string, name: string): string {
  const at = indexOfWhole(text, value);
  return at === -1 || text[at - 1] === "{" ? text : `${text.slice(0, at)}{{${name}}}${text.slice(at + value.length)}`;
}

/** The first letters of a stem stand for it, so that "summary" meets "summarise". */
export const stemsOf = (text: string): string[] => contentWords(text).map((word) => stemOf(word).slice(0, 5));

/** Each value with how often it occurs, the commonest first. */
export const tally = (values: Iterable<string>): [value: string, count: number][] =>
  [...countsOf(values)].sort(([a, countOfA], [b, countOfB]) => countOfB - countOfA || compareText(a, b));

/** The values that at least `least` distinct tasks have, the commonest first. */
export function recurring<T extends { task: string }>(
  items: T[],
  valuesOf: (item: T) => Iterable<string>,
  least: number,
): string[] {
  const perTask = [...groupBy(items, ({ task }) => task).values()].flatMap((attempts) => [
    ...new Set(attempts.flatMap((item) => [...valuesOf(item)])),
  ]);
  return tally(perTask).flatMap(([value, count]) => (count >= least ? [value] : []));
}

export const tasksIn = (items: { task: string }[]): number => new Set(items.map(({ task }) => task)).size;
