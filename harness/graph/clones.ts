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

/** The first group whose founder the skill is a clone of. Only founders count, so that no chain of small edits grows one. */
export function groupFor<Group>(
  groups: Group[],
  limits: CloneLimits,
  likeness: Record<keyof CloneLimits, (group: Group) => number>,
): Group | undefined {
  return groups.find((group) => likeness.meaning(group) > limits.meaning || likeness.lines(group) > limits.lines);
}
