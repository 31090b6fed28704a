import { crc32 } from "node:zlib";
import type { Neighbour } from "../../core/models/vector-index.ts";
import { dot } from "../../core/models/vectors.ts";
import { groupBy, range, required, unique } from "../../core/util/collections.ts";
import { areClones, CLONE_LIMITS, lineOverlap, longLines } from "./clones.ts";

/** A clone has each of a founder's lines with a chance of 60% or more, and so lacks all of these once in 1,500 at most. */
const INDEXED_LINES = 8;
/** Boilerplate is in many skills, and must not make each a candidate for all. */
const FOUNDERS_A_LINE = 16;
const MOST_CANDIDATES = 12;

/** Stands for a body's lines once the body is gone. Sorted, so that the first few are a fair sample. */
export const lineHashes = (instructions: string): Uint32Array =>
  Uint32Array.from(longLines(instructions), (line) => crc32(line)).sort();

/** Groups of two or more positions, each with its founder first. */
export function findCloneGroups(lines: Uint32Array[], vectors: Float32Array[], neighbours: Neighbour[][]): number[][] {
  const linesAt = (position: number): Uint32Array => required(lines[position], "lines");
  const vectorAt = (position: number): Float32Array => required(vectors[position], "vector");
  const founderOf = new Map<number, number>();
  const foundersWith = new Map<number, number[]>();
  const groups = new Map<number, number[]>();
  // Overlap is a share of the shorter text, so the shorter must be the one that is sampled.
  for (const position of range(lines.length).sort((a, b) => linesAt(a).length - linesAt(b).length)) {
    const own = new Set(linesAt(position));
    const near = neighbours[position]?.flatMap((neighbour) => founderOf.get(neighbour.position) ?? []) ?? [];
    const hits = groupBy(
      [...own].flatMap((line) => foundersWith.get(line) ?? []),
      (founder) => founder,
    );
    const sharing = [...hits.values()].sort((a, b) => b.length - a.length).slice(0, MOST_CANDIDATES);
    const candidates = unique([...sharing.map(([founder]) => founder), ...near]);
    const home = candidates.find((founder) => {
      const meaning = dot(vectorAt(position), vectorAt(founder));
      return areClones({ meaning, lines: lineOverlap(own, new Set(linesAt(founder))) }, CLONE_LIMITS);
    });
    founderOf.set(position, home ?? position);
    if (home !== undefined) {
      groups.get(home)?.push(position);
      continue;
    }
    groups.set(position, [position]);
    for (const line of linesAt(position).subarray(0, INDEXED_LINES)) {
      const founders = foundersWith.get(line) ?? [];
      if (founders.length < FOUNDERS_A_LINE) foundersWith.set(line, [...founders, position]);
    }
  }
  return [...groups.values()].filter((group) => group.length > 1);
}
