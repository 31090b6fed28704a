import { crc32 } from "node:zlib";
import type { Neighbour } from "../../core/models/vector-index.ts";
import { dot } from "../../core/models/vectors.ts";
import { countsOf, range, required, unique } from "../../core/util/collections.ts";
import { areClones, CLONE_LIMITS, longLines } from "./clones.ts";

/** A clone shares at least 60% of its leader's lines, so it misses all indexed lines at most once in 1,500 times. */
const INDEXED_LINES = 8;
/** Boilerplate lines occur in many skills, and must not make every pair of them a candidate. */
const MAX_LEADERS_PER_LINE = 16;
const MAX_CANDIDATES = 12;

/** A fingerprint of the instructions. Sorted by hash, so that the first few lines are a random sample. */
export const lineHashes = (instructions: string): Uint32Array =>
  Uint32Array.from(longLines(instructions), (line) => crc32(line)).sort();

/** Leader clustering. Returns groups of two or more positions, each with its leader first. */
export function findCloneGroups(lines: Uint32Array[], vectors: Float32Array[], neighbours: Neighbour[][]): number[][] {
  const linesAt = (position: number): Uint32Array => required(lines[position], "lines");
  const vectorAt = (position: number): Float32Array => required(vectors[position], "vector");
  const leaderOf = new Map<number, number>();
  const leadersWith = new Map<number, number[]>();
  const groups = new Map<number, number[]>();
  // Overlap is a share of the shorter text, so the shorter must be the one that is sampled.
  for (const position of range(lines.length).sort((a, b) => linesAt(a).length - linesAt(b).length)) {
    const own = new Set(linesAt(position));
    const near = neighbours[position]?.flatMap((neighbour) => leaderOf.get(neighbour.position) ?? []) ?? [];
    const hits = countsOf([...own].flatMap((line) => leadersWith.get(line) ?? []));
    const sharing = [...hits].sort(([, a], [, b]) => b - a).slice(0, MAX_CANDIDATES);
    const candidates = unique([...sharing.map(([leader]) => leader), ...near]);
    const match = candidates.find((leader) => {
      const meaning = dot(vectorAt(position), vectorAt(leader));
      return areClones(meaning, own, new Set(linesAt(leader)), CLONE_LIMITS);
    });
    leaderOf.set(position, match ?? position);
    if (match !== undefined) {
      groups.get(match)?.push(position);
      continue;
    }
    groups.set(position, [position]);
    for (const line of linesAt(position).subarray(0, INDEXED_LINES)) {
      const leaders = leadersWith.get(line) ?? [];
      if (leaders.length < MAX_LEADERS_PER_LINE) leadersWith.set(line, [...leaders, position]);
    }
  }
  return [...groups.values()].filter((group) => group.length > 1);
}
