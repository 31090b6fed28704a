import { compareText } from "../util/hash.ts";

const numbersOf = (version: string): number[] => (/\d+(?:\.\d+)*/.exec(version)?.[0] ?? "0").split(".").map(Number);

/** What follows the hyphen in `1.0.0-beta.2` or `2026-01-15`, with its numbers padded so that it sorts as text. */
const suffixOf = (version: string): string | undefined =>
  /^\D*\d[\d.]*-([\w.-]+)/.exec(version)?.[1]?.replace(/\d+/g, (digits) => digits.padStart(20, "0"));

/** By the dotted numbers. Skills' versions are free text, so `v2`, `1.10` and `1.0.0-beta` must all compare. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [numbersOf(a), numbersOf(b)];
  for (let i = 0; i < Math.max(first.length, second.length); i++) {
    const difference = (first[i] ?? 0) - (second[i] ?? 0);
    if (difference !== 0) return difference;
  }
  const [ofA, ofB] = [suffixOf(a), suffixOf(b)];
  return ofA && ofB ? compareText(ofA, ofB) : Number(ofB !== undefined) - Number(ofA !== undefined);
}

export function nextVersion(version: string): string {
  const [major = 0, minor = 0] = numbersOf(version);
  return `${major}.${minor + 1}.0`;
}
