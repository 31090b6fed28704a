import { wordsOf } from "../../core/text/words.ts";
import { range } from "../../core/util/collections.ts";

/** Two texts are near-copies if this share of their phrases, or more, is common to both (the Jaccard index). */
const SIMILARITY = 0.6;
const WORDS_PER_PHRASE = 3;
const HASHES = 128;
/** Texts are compared only if they agree on a whole band of hashes, which 99% of pairs at the threshold do. */
const BAND = 4;

function mixed(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

function hashOf(phrase: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < phrase.length; index++) hash = Math.imul(hash ^ phrase.charCodeAt(index), 0x01000193);
  return hash;
}

const SEEDS = Uint32Array.from(range(HASHES), (index) => mixed(index + 1));

/** A MinHash signature: the share of places in which two agree estimates the texts' similarity. Empty without words. */
export function signatureOf(text: string): Uint32Array {
  const words = wordsOf(text);
  if (words.length === 0) return new Uint32Array();
  const starts = range(Math.max(1, words.length - WORDS_PER_PHRASE + 1));
  const phrases = Int32Array.from(
    new Set(starts.map((at) => hashOf(words.slice(at, at + WORDS_PER_PHRASE).join(" ")))),
  );
  return SEEDS.map((seed) => {
    let least = 0xffffffff;
    for (const phrase of phrases) least = Math.min(least, mixed(phrase ^ seed));
    return least;
  });
}

const areNear = (a: Uint32Array, b: Uint32Array): boolean =>
  a.filter((hash, index) => hash === b[index]).length >= SIMILARITY * HASHES;

export interface Comparable {
  signature: Uint32Array;
  /** Items that share a key belong together, whatever their text. */
  keys: string[];
}

/** Groups items that a chain of near-copies or shared keys joins. Returns, for each, the index of its group's first. */
export function groupNearCopies(items: Comparable[]): number[] {
  const parents = range(items.length);
  const rootOf = (index: number): number => {
    let root = index;
    while (parents[root] !== root) root = parents[root] as number;
    parents[index] = root;
    return root;
  };
  const join = (a: number, b: number): void => {
    const roots = [rootOf(a), rootOf(b)];
    parents[Math.max(...roots)] = Math.min(...roots);
  };
  const firstWithKey = new Map<string, number>();
  const bands = new Map<string, [index: number, signature: Uint32Array][]>();
  for (const [index, { signature, keys }] of items.entries()) {
    for (const key of keys) {
      join(index, firstWithKey.get(key) ?? index);
      firstWithKey.set(key, index);
    }
    for (let start = 0; start < signature.length; start += BAND) {
      const band = `${start}:${signature.subarray(start, start + BAND).join()}`;
      const earlier = bands.get(band) ?? [];
      for (const [other, its] of earlier)
        if (rootOf(other) !== rootOf(index) && areNear(signature, its)) join(index, other);
      earlier.push([index, signature]);
      bands.set(band, earlier);
    }
  }
  return parents.map((_, index) => rootOf(index));
}
