import type { Neighbour } from "../../core/models/vector-index.ts";
import { dot } from "../../core/models/vectors.ts";
import { range } from "../../core/util/collections.ts";
import { type Random, seeded } from "../../core/util/random.ts";

const BLOCK = 48;
const TREES = 8;
const REFINEMENTS = 2;

/** A random projection tree: splits the vectors in half until each block is small. */
function blocksOf(positions: number[], vectorAt: (position: number) => Float32Array, random: Random): number[][] {
  if (positions.length <= BLOCK) return [positions];
  const [a, b] = [vectorAt(random.pick(positions)), vectorAt(random.pick(positions))];
  const direction = a.map((value, index) => value - (b[index] as number));
  const sorted = positions
    .map((position) => ({ position, along: dot(vectorAt(position), direction) }))
    .sort((x, y) => x.along - y.along)
    .map(({ position }) => position);
  const middle = sorted.length >> 1;
  return [sorted.slice(0, middle), sorted.slice(middle)].flatMap((half) => blocksOf(half, vectorAt, random));
}

/**
 * Approximate nearest neighbours, best first, in n log n time. Vectors are compared within the blocks of several random
 * projection trees, and then with their neighbours' neighbours. Deterministic.
 */
export function nearNeighbours(vectors: Float32Array[], count: number): Neighbour[][] {
  const vectorAt = (position: number): Float32Array => vectors[position] as Float32Array;
  const lists = vectors.map((): Neighbour[] => []);
  const listAt = (position: number): Neighbour[] => lists[position] as Neighbour[];
  const offer = (owner: number, position: number, similarity: number): void => {
    const list = listAt(owner);
    if (list.length === count && similarity <= (list[count - 1] as Neighbour).similarity) return;
    if (list.some((known) => known.position === position)) return;
    const slot = list.findIndex((known) => known.similarity < similarity);
    list.splice(slot === -1 ? list.length : slot, 0, { position, similarity });
    if (list.length > count) list.pop();
  };
  const compare = (a: number, b: number): void => {
    const similarity = dot(vectorAt(a), vectorAt(b));
    offer(a, b, similarity);
    offer(b, a, similarity);
  };

  for (const tree of range(TREES)) {
    for (const block of blocksOf(range(vectors.length), vectorAt, seeded("neighbours", tree))) {
      for (const [index, a] of block.entries()) for (const b of block.slice(0, index)) compare(a, b);
    }
  }
  for (const _ of range(REFINEMENTS)) {
    for (const [owner, list] of lists.entries()) {
      const further = new Set(list.flatMap(({ position }) => listAt(position).map((next) => next.position)));
      for (const position of further) if (position !== owner) compare(owner, position);
    }
  }
  return lists;
}
