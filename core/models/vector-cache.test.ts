import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { required } from "../util/collections.ts";
import { sha256 } from "../util/hash.ts";
import { openVectorCache } from "./vector-cache.ts";

const entries = ["a", "b", "c"].map((name, index): [string, Float32Array] => [
  sha256(name),
  Float32Array.of(index, 1 / 3, -1e-30),
]);
const [first, second, third] = entries.map(([, vector]) => vector);

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "skillsec-vectors-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

function filledFile(): string {
  openVectorCache(folder, 3).put(entries);
  return join(folder, required(readdirSync(folder)[0], "cache file"));
}

function reread(): (Float32Array | undefined)[] {
  const cache = openVectorCache(folder, 3);
  return entries.map(([key]) => cache.get(key));
}

test("vectors come back exactly, and an unknown key has none", () => {
  filledFile();
  expect(reread()).toEqual([first, second, third]);
  expect(openVectorCache(folder, 3).get(sha256("other"))).toBeUndefined();
});

test("a view into a larger buffer is stored as itself", () => {
  openVectorCache(folder, 3).put([[sha256("a"), Float32Array.of(9, 1, 2, 3, 9).subarray(1, 4)]]);
  expect(reread()[0]).toEqual(Float32Array.of(1, 2, 3));
});

test("two runs that share the folder lose nothing", () => {
  const [one, other] = [openVectorCache(folder, 3), openVectorCache(folder, 3)];
  for (const [index, entry] of entries.entries()) (index % 2 === 0 ? one : other).put([entry]);
  expect(reread()).toEqual([first, second, third]);
});

test("a change to any byte of a record loses that record alone", () => {
  const file = filledFile();
  const intact = readFileSync(file);
  const recordBytes = intact.length / entries.length;
  for (let offset = recordBytes; offset < 2 * recordBytes; offset++) {
    writeFileSync(file, intact.with(offset, intact.readUInt8(offset) ^ 1));
    expect(reread()).toEqual([first, undefined, third]);
  }
});

test("a torn record is dropped, and does not spoil what a later run adds", () => {
  const file = filledFile();
  truncateSync(file, statSync(file).size - 5);
  expect(reread()).toEqual([first, second, undefined]);
  openVectorCache(folder, 3).put(entries.slice(2));
  expect(reread()).toEqual([first, second, third]);
});
