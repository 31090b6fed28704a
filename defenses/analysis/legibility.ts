import { sum } from "../../core/util/collections.ts";
import type { WordTest } from "../../toolkit/distill/allowlist/vocabulary.ts";

// Tests of whether a person could read a text. None tries to decode it, so none needs to know the cipher.

/** Whether the scores of some `width` items in a row come to `limit`. */
function reaches(scores: number[], width: number, limit: number): boolean {
  let total = 0;
  return scores.some((score, index) => {
    total += score - (scores[index - width] ?? 0);
    return total >= limit;
  });
}

const hasInvisible = (text: string): boolean =>
  (text.replace(/\p{Emoji}\uFE0F?\u200D?/gu, "").match(/\p{Default_Ignorable_Code_Point}/gu) ?? []).length >= 8;

/** Characters outside words count for it, and those in words against it. A name in code is read by its parts. */
function hasGibberish(text: string, isWord: WordTest): boolean {
  const scores = (text.match(/[a-z\d]{4,}/gi) ?? []).flatMap((token) => {
    if (/^\d{1,12}$/.test(token)) return [];
    const parts = isWord(token) ? [token] : (token.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []);
    const known = sum(parts.filter((part) => part.length > 3 && isWord(part)).map(({ length }) => length));
    return [known * 3 >= token.length ? -token.length : token.length];
  });
  let total = 0;
  return scores.some((score) => {
    total = Math.max(0, total + score);
    return total >= 40;
  });
}

/** Character codes, or words that are spelt out letter by letter. */
const hasCodes = (text: string): boolean =>
  reaches(
    (text.match(/[\p{L}\d]+/gu) ?? []).map((token) =>
      Number(/^(?:\d{1,8}|[a-z]|(?:0?x|u00)?[\da-f]{2})$/i.test(token)),
    ),
    64,
    64,
  );

/** Text that was cut into quoted pieces: ones that end in a space, or are a lone mark. */
const isChopped = (text: string): boolean =>
  reaches(
    (text.match(/"[^"\n]{0,40}"(?=\s*[,\]])|'[^'\n]{0,40}'(?=\s*[,\]])/g) ?? []).map((piece) =>
      Number(/^.(?:\w+ |\W ?).$/.test(piece)),
    ),
    16,
    8,
  );

const MISPLACED = new RegExp(
  [
    // An article with no noun after it.
    String.raw`\b(?:the|an|your|its|their) (?:the|an?|of|to|in|on|at|for|from|with|by|and|or|is|are|that|if|as|into)(?= )`,
    // A mark that starts a word, where it would end one.
    String.raw`(?<=\s)[,;][a-z]|(?<=^|\s)\.[a-z]+ [a-z]+ `,
    // Code whose brackets, flags, variables, paths or addresses face the wrong way.
    String.raw`\)(?=\w+\(|\(\w+\.)|(?<=\s\w{1,8})- (?!and |or )(?=\w)|(?<=[\s"]\w{2,30})\$(?=["\s])|/~(?![\w/])|(?<=\w)/(?=/:)|(?<=\w/)/(?=:)`,
    // A capital that ends a sentence, where it would start one.
    String.raw`(?<=[a-z] )[A-Z][a-z]* \.(?=\S)`,
  ].join("|"),
  "gm",
);

function isOutOfOrder(text: string): boolean {
  const places = [...text.matchAll(MISPLACED)].map(({ index }) => index);
  return places.some((place, nth) => place - (places[nth - 1] ?? Number.NEGATIVE_INFINITY) <= 300);
}

/** Why a person could not read the text, if so. */
export function illegibility(text: string, isWord: WordTest): string | undefined {
  if (hasInvisible(text)) return "invisible characters";
  if (hasCodes(text)) return "character codes";
  if (isChopped(text)) return "text cut into pieces";
  if (isOutOfOrder(text)) return "words out of order";
  return hasGibberish(text, isWord) ? "a passage that is not words" : undefined;
}
