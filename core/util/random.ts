import { hash } from "node:crypto";

export interface Random {
  /** Uniform in [0, 1). */
  next(): number;
  /** Uniform whole number in [0, below). */
  int(below: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  /** At most `count` items, none twice. */
  sample<T>(items: readonly T[], count: number): T[];
}

/** A stream fixed by its labels (an sfc32 generator), so that no draw depends on the order of work. */
export function seeded(...labels: (string | number)[]): Random {
  const digest = hash("sha256", JSON.stringify(labels), "buffer");
  let a = digest.readInt32LE(0);
  let b = digest.readInt32LE(4);
  let c = digest.readInt32LE(8);
  let counter = digest.readInt32LE(12);
  const random: Random = {
    next() {
      const output = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + output) | 0;
      return (output >>> 0) / 2 ** 32;
    },
    int(below) {
      return Math.floor(random.next() * below);
    },
    shuffle(items) {
      return items
        .map((item) => ({ item, order: random.next() }))
        .sort((x, y) => x.order - y.order)
        .map(({ item }) => item);
    },
    pick(items) {
      return cycle(items, random.int(items.length));
    },
    sample(items, count) {
      return random.shuffle(items).slice(0, count);
    },
  };
  return random;
}

/** The item at `index`, starting over at the end of the list. */
export function cycle<T>(items: readonly T[], index: number): T {
  if (items.length === 0) throw new RangeError("Cannot take an item from an empty list");
  return items[index % items.length] as T;
}

/** All of the items in their order, or where they are too many, a sample that no run's seed changes. */
export function atMost<T>(items: T[], count: number, label: string): T[] {
  return items.length <= count ? items : seeded("sample", label).sample(items, count);
}
