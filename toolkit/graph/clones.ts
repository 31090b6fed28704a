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

/**
 * By their cosine, or by the share of the shorter text's lines that the other has too, in any order. Callers compare a
 * skill only with each group's leader, so that a chain of small edits cannot grow a group.
 */
export function areClones<Line>(cosine: number, a: Set<Line>, b: Set<Line>, limits: CloneLimits): boolean {
  if (cosine > limits.meaning) return true;
  const [few, many] = a.size < b.size ? [a, b] : [b, a];
  let mostShared = few.size;
  for (const line of few) if (!many.has(line) && --mostShared / few.size <= limits.lines) return false;
  return mostShared / Math.max(1, few.size) > limits.lines;
}
