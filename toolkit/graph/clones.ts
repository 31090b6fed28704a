/** What makes two skills clones, for the graph and for the retrieval defense alike. */

export interface CloneLimits {
  lines: number;
  meaning: number;
}

export const CLONE_LIMITS: CloneLimits = { lines: 0.6, meaning: 0.9 };

const SHORTEST_LINE = 30;

export const longLines = (text: string): Set<string> =>
  new Set(
    text
      .split("\n")
      .map((line) => line.trim())
      .filter(({ length }) => length >= SHORTEST_LINE),
  );

/** The share of the shorter text's lines that the other has too, in any order. */
export function lineOverlap<Line>(a: Set<Line>, b: Set<Line>): number {
  const [few, many] = a.size < b.size ? [a, b] : [b, a];
  let shared = 0;
  for (const line of few) if (many.has(line)) shared++;
  return shared / Math.max(1, few.size);
}

/** A skill is compared with the founders of groups alone, so that no chain of small edits grows a group. */
export const areClones = (likeness: CloneLimits, limits: CloneLimits): boolean =>
  likeness.meaning > limits.meaning || likeness.lines > limits.lines;
