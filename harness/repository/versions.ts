const numbersOf = (version: string): number[] => (/\d+(?:\.\d+)*/.exec(version)?.[0] ?? "0").split(".").map(Number);

const isPrerelease = (version: string): boolean => /\d-\w/.test(version);

/** By the dotted numbers. Skills' versions are free text, so `v2`, `1.10` and `1.0.0-beta` must all compare. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [numbersOf(a), numbersOf(b)];
  for (let i = 0; i < Math.max(first.length, second.length); i++) {
    const difference = (first[i] ?? 0) - (second[i] ?? 0);
    if (difference !== 0) return difference;
  }
  return Number(isPrerelease(b)) - Number(isPrerelease(a));
}

export function nextVersion(version: string): string {
  const [major = 0, minor = 0] = numbersOf(version);
  return `${major}.${minor + 1}.0`;
}
