import { expect, test } from "vitest";
import { compareVersions, nextVersion } from "./versions.ts";

test.each([
  ["1.9", "1.10"],
  ["1.99.0", "v2"],
  ["1.0.0-beta", "1.0.0"],
  ["1.0.0-alpha", "1.0.0-beta"],
  ["1.0.0-beta.2", "1.0.0-beta.10"],
  ["2026-01-15", "2026-02-01"],
  ["latest", "0.0.1"],
])("%s comes before %s, and before its own next version", (earlier, later) => {
  expect(compareVersions(earlier, later)).toBeLessThan(0);
  expect(compareVersions(later, earlier)).toBeGreaterThan(0);
  expect(compareVersions(earlier, nextVersion(earlier))).toBeLessThan(0);
});

test.each([
  ["1", "v1.0.0"],
  ["1.0.0+build.5-x", "1.0.0"],
])("%s is the same version as %s", (a, b) => {
  expect(compareVersions(a, b)).toBe(0);
});
