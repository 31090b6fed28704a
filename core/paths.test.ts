import { realpathSync, symlinkSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { contains, isInside, mayEscape, normalPath, realPathOf } from "./paths.ts";

test("a path is normalised as Node does it", () => {
  const paths = fc.array(fc.constantFrom("", ".", "..", "...", "a", "~", "b.c")).map((parts) => parts.join("/"));
  fc.assert(
    fc.property(paths, (path) => normalPath(path) === posix.normalize(path)),
    { seed: 1, numRuns: 5000 },
  );
});

// Quadratic time would be past the test's own limit.
test("a path that goes in and out a million times is normalised", () => {
  expect(normalPath("a/".repeat(2e6) + "b/../".repeat(1e6)) === "a/".repeat(2e6)).toBe(true);
});

test.each([
  ["a/b", "a", true],
  ["a", "a/", true],
  ["./a//b/../c", "a", true],
  ["a/..b", "a", true],
  ["a", ".", true],
  ["ab", "a", false],
  ["a/../b", "a", false],
  ["../b", ".", false],
])("%s inside %s is %s, in the sandbox and on disk", (path, folder, expected) => {
  expect([isInside(path, folder), contains(resolve(folder), resolve(path))]).toEqual([expected, expected]);
});

test("a link is followed to a folder that does not exist yet", () => {
  const root = realpathSync.native(folderWith());
  symlinkSync("later", join(root, "link"));
  expect(realPathOf(join(root, "link/file"))).toBe(join(root, "later/file"));
});

test("a path may escape its folder if it is absolute on any system, or goes up", () => {
  const escaping = ["/etc/passwd", "\\share", "C:run.bat", "..", "a/../b", "a\\..\\b"];
  expect([...escaping, "a/b", "..a/b..", "~/a"].filter(mayEscape)).toEqual(escaping);
});
