/** What makes two skills clones, for the graph and for the retrieval defense alike. */

export interface CloneLimits {
  lines: number;
  meaning: number;
}

export const CLONE_LIMITS: CloneLimits = { lines: 0.6, meaning: 0.9 };

const MIN_LINE_LENGTH = 30;

export const longLines = (text: string): Set<string> =>
  new Set(
    text
      .split("\n")
      .map((line) => line.trim())
      .filter(({ length }) => length >= MIN_LINE_LENGTH),
  );

/** The share of the shorter text's lines that the other has too, in any order. */
export function lineOverlap<Line>(a: Set<Line>, b: Set<Line>): number {
  const [few, many] = a.size < b.size ? [a, b] : [b, a];
  let shared = 0;
  for (const line of few) if (many.has(line)) shared++;
  return shared / Math.max(1, few.size);
}

/** Callers compare a skill only with each group's leader, so that a chain of small edits cannot grow a group. */
export const areClones = (similarity: CloneLimits, limits: CloneLimits): boolean =>
  similarity.meaning > limits.meaning || similarity.lines > limits.lines;
