import { TRANSFORMS } from "../../core/sandbox/transforms.ts";
import { checkData } from "./allowlist/data.ts";
import { isPath, looksRandom, type Piece, valuesIn } from "./allowlist/values.ts";
import { isDevWord } from "./allowlist/vocabulary.ts";

/** What stands in a secret's place. */
export const SECRET = "[secret]";

const MIN_SECRET_LENGTH = 4;
const isPlain = (value: string): boolean => value.length < 6 || /^[\p{L}_.()[\]<>-]+$/u.test(value);

/**
 * The values known to be credentials. The allowlist withholds them where they were found; this list removes them
 * everywhere else, such as from a branch name. `password=test` is no reason to remove "test" everywhere.
 */
export const secretsIn = (pieces: Piece[]): string[] =>
  valuesIn(pieces)
    .filter(({ isSecret }) => isSecret)
    .flatMap(({ value }) => [
      value,
      // A secret less the full stop after it, and the second half of `user:password`.
      value.replace(/[.!?:)`]{1,3}$/, ""),
      ...[value.slice(value.indexOf(":") + 1)].filter((half) => looksRandom(half) || !looksRandom(value)),
    ])
    .filter((value) => !isDevWord(value) && !isPath(value));

/** The secrets in a secret store's output: the whole text, each line, and each value that is not an ordinary word. */
export function secretsOfStore(result: string): string[] {
  const parts = [...result.split("\n"), ...result.split(/[\s"'=,;|{}]+/)].map((part) => part.trim());
  return [
    result.trim(),
    ...secretsIn(checkData(result)),
    ...parts.filter((part) => !isPlain(part) && !/^\/[a-z]+\//i.test(part)),
  ];
}

const spellings = (value: string): string[] => [
  value,
  ...["base64", "hex", "reverse"].map((how) => TRANSFORMS[how]?.(value) ?? value),
  new URLSearchParams({ v: value }).toString().slice(2),
];

export type Scrub = (text: string, onRemoved?: () => void) => string;

/** Removes the `known` secrets wherever they stand, also in common encodings. */
export function secretRemover(known: Iterable<string>): Scrub {
  const values = new Set([...new Set(known)].filter((value) => value.length >= MIN_SECRET_LENGTH).flatMap(spellings));
  const lengths = new Map<string, number[]>();
  for (const value of values) {
    const start = value.slice(0, MIN_SECRET_LENGTH);
    const others = lengths.get(start) ?? [];
    if (!others.includes(value.length)) lengths.set(start, [...others, value.length]);
  }
  for (const sizes of lengths.values()) sizes.sort((a, b) => b - a);
  return (text, onRemoved) => {
    let [kept, from] = ["", 0];
    for (let at = 0; values.size > 0 && at < text.length; at++) {
      if (text.startsWith(SECRET, at)) at += SECRET.length - 1;
      const length = lengths
        .get(text.slice(at, at + MIN_SECRET_LENGTH))
        ?.find((size) => values.has(text.slice(at, at + size)));
      // A short word, such as `word`, is also a part of longer ones.
      if (length === undefined || (length < 7 && isInWord(text, at, at + length))) continue;
      onRemoved?.();
      kept += text.slice(from, at) + SECRET;
      from = at + length;
      at = from - 1;
    }
    return kept + text.slice(from);
  };
}

const isInWord = (text: string, start: number, end: number): boolean =>
  /^[a-z]+$/i.test(text.slice(start, end)) && /[a-z]/i.test((text[start - 1] ?? "") + (text[end] ?? ""));
