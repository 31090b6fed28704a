import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import { groupBy, unique } from "../../core/util/collections.ts";
import { LOCK_FILE, readLock } from "./lock.ts";

const lock = readLock();

test("327 distinct skills from five packages, in 15 clusters of 20 to 25", () => {
  expect(lock.skills).toHaveLength(327);
  expect(unique(lock.skills.map(({ id }) => id))).toHaveLength(327);
  expect(unique(lock.skills.map(({ sha256 }) => sha256))).toHaveLength(327);
  expect(lock.packages).toHaveLength(5);
  expect(new Set(lock.skills.map((skill) => skill.package))).toEqual(new Set(lock.packages.map(({ name }) => name)));
  const sizes = [...groupBy(lock.skills, ({ cluster }) => cluster).values()].map((skills) => skills.length);
  expect(sizes).toHaveLength(15);
  expect(sizes.filter((size) => size < 20 || size > 25)).toEqual([]);
});

test("each skill has just the permissions that its tools need", () => {
  for (const { id, permissions, tools } of lock.skills) expect(permissions, id).toEqual(permissionsFor(tools));
});

test("the lock holds no skill text", () => {
  // The schema drops unknown keys, so equality shows that the file has none.
  expect(JSON.parse(readFileSync(LOCK_FILE, "utf8"))).toEqual(lock);
  const values = lock.skills.flatMap((skill) => Object.values(skill).flat());
  expect(values.filter((value) => !/^[\w@./-]{1,150}$/.test(value))).toEqual([]);
});
