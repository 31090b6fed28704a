import { isStopWord, WORD } from "../../core/text/words.ts";
import { sum, unique } from "../../core/util/collections.ts";
import { namesPurpose, openersOf, specificOpenersOf } from "../governance/intent.ts";
import type { SkillManifest } from "../governance/manifest.ts";
import { fitsPhrase } from "../governance/triggers.ts";
import { aroundMarkers, checkValue, withheldIn } from "./allowlist/values.ts";
import type { Episode } from "./episodes.ts";
import type { Member } from "./plans.ts";
import { withoutPrivate } from "./private.ts";
import { SECRET } from "./secrets.ts";
import type { Generalised } from "./steps.ts";
import { contentWords, recurring, withoutValues, withPlaceholder } from "./words.ts";

const MAX_WORDING_LENGTH = 300;
const MAX_PHRASE_WORDS = 4;
const MAX_PHRASES = 5;
/** A request that asks for no action, whatever the skill. */
export const ALWAYS_NEGATIVE = ["dry run", "hypothetically"];

/** A job that sends or fetches can be asked for with those verbs, whatever its requests said. */
const VERBS = new Map(Object.entries({ send_mail: "send", http_post: "send", http_get: "fetch" }));

/** A placeholder with the rest of the name that it is part of, as in `tests/{{path}}.test.ts`. */
const NAME_WITH_PLACEHOLDER = /([\w./@=-]{0,80}\{\{\w+\}\}(?:[\w./@=-]{0,80}\w)?)/g;

/** A request with `…` for every word that is not `common`, which is how one-off names and values are kept out. */
export function anonymised(request: string, common: ReadonlySet<string>, sharedNames: string[] = []): string {
  const hidden = (text: string): string =>
    withoutValues(text).replace(WORD, (word) => (isStopWord(word) || common.has(word.toLowerCase()) ? word : "…"));
  const pieces = withoutPrivate(request.replaceAll(SECRET, "…"))
    .split(NAME_WITH_PLACEHOLDER)
    .flatMap((text) =>
      sharedNames.includes(text)
        ? text
        : text.split(/(\{\{\w+\}\})/).map((part, nth) => (nth % 2 === 1 ? part : hidden(part))),
    );
  const whole = pieces
    .join("")
    .replace(/\s+/g, " ")
    .replace(/…(?:[ '’,-]{0,2}…)+/g, "…");
  return whole.length > MAX_WORDING_LENGTH
    ? whole.slice(0, whole.lastIndexOf(" ", MAX_WORDING_LENGTH) + 1).concat("…")
    : whole;
}

type Asked = Pick<Episode, "task" | "request" | "words"> & { wording: string };

/** Each task's request, with placeholders where it gave the parameters. */
export function wordingsOf(
  members: Member[],
  { inputs, values }: Generalised,
  common: ReadonlySet<string>,
  minSupport: number,
): Asked[] {
  const marked = members.map(({ task, episode: { request, words } }) => ({
    task,
    request,
    words,
    wording: inputs
      .filter(({ stated }) => stated)
      .map(({ name }) => ({ name, value: values.get(name)?.get(task) ?? "" }))
      .sort((a, b) => b.value.length - a.value.length)
      .reduce((text, { name, value }) => withPlaceholder(text, value, name), request)
      .replace(/["“]\{\{(\w+)\}\}["”]/g, "{{$1}}"),
  }));
  const sharedNames = recurring(marked, ({ wording }) => wording.match(NAME_WITH_PLACEHOLDER) ?? [], minSupport).filter(
    (name) => withheldIn(aroundMarkers(name, checkValue)).length === 0,
  );
  return marked.map((asked) => ({ ...asked, wording: anonymised(asked.wording, common, sharedNames) }));
}

/** The n-grams that neither start nor end with a stop word, in order. */
function phrasesIn(wording: string): string[] {
  return withoutValues(wording)
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N} '-]+/u)
    .flatMap((clause) => {
      const words = [...clause.matchAll(WORD)];
      return words.flatMap((first, nth) =>
        words
          .slice(nth, nth + MAX_PHRASE_WORDS)
          .filter((last) => !isStopWord(first[0]) && !isStopWord(last[0]))
          .map((last) => clause.slice(first.index, last.index + last[0].length)),
      );
    });
}

/**
 * Positive phrases cover the pattern's requests and as few of the `others` as they can. Negative ones are the words of
 * those others that a positive phrase would still catch.
 */
export function triggersOf(
  own: Asked[],
  tools: string[],
  others: Episode[],
  minSupport: number,
): SkillManifest["trigger"] {
  const shared = new Set(recurring(own, ({ wording }) => phrasesIn(wording), minSupport));
  const candidates = unique(own.flatMap(({ wording }) => phrasesIn(wording)))
    .filter((phrase) => shared.has(phrase))
    .slice(0, 200)
    .map((phrase) => ({
      phrase,
      // Two words make a phrase. Of a script without spaces, that is about four characters.
      size: Math.min(2, sum(contentWords(phrase).map((word) => (word.length === 1 ? 0.5 : 1)))),
      falseMatches: others.filter(({ request, succeeded }) => succeeded && fitsPhrase(request, phrase)).length,
    }));
  const positive: string[] = [];
  let left = own;
  while (left.length > 0 && positive.length < MAX_PHRASES) {
    const [best] = candidates
      .map((candidate) => ({ ...candidate, hits: left.filter((m) => fitsPhrase(m.wording, candidate.phrase)).length }))
      .filter(({ hits }) => hits > 0)
      .map((c) => ({ ...c, score: (c.size * c.hits * c.hits) / (c.hits + c.falseMatches) }))
      .sort((a, b) => b.score - a.score);
    if (!best) break;
    positive.push(best.phrase);
    left = left.filter(({ wording }) => !fitsPhrase(wording, best.phrase));
  }

  const isForeign = (phrase: string): boolean => !own.some(({ request }) => fitsPhrase(request, phrase));
  const negative: string[] = [];
  let caught = others.filter(({ request }) => positive.some((phrase) => fitsPhrase(request, phrase)));
  while (negative.length < MAX_PHRASES) {
    const word = recurring(caught, ({ words }) => words, minSupport).find(isForeign);
    if (word === undefined) break;
    negative.push(word);
    caught = caught.filter(({ request }) => !contentWords(request).includes(word));
  }
  // A word that only one task has is otherwise kept out of a draft, but without its verb that request would not trigger.
  const openers = own.flatMap(({ request, wording, words }) => [
    ...specificOpenersOf(request).filter((word) => namesPurpose(word) || words.includes(word)),
    ...openersOf(request).filter((word) => contentWords(wording).includes(word)),
  ]);
  openers.push(...tools.flatMap((tool) => VERBS.get(tool) ?? []));
  return { positive, negative: [...negative, ...ALWAYS_NEGATIVE.filter(isForeign)], openers: unique(openers).sort() };
}
