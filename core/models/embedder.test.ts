import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { cacheDir } from "../util/cache-dir.ts";
import { range } from "../util/collections.ts";
import { createEmbedder } from "./embedder.ts";
import { loadMiniLm } from "./minilm.ts";
import { dot } from "./vectors.ts";

const quiet = () => {};
const model = await loadMiniLm(cacheDir(), quiet);
const scratch = mkdtempSync(join(tmpdir(), "skillsec-embedder-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The real model, watched, on a cache that is empty unless one is given. */
function watched(folder = mkdtempSync(join(scratch, "cache-"))) {
  const encode = vi.fn(model.encode);
  const load = vi.fn(async () => ({ ...model, encode }));
  const { embed } = createEmbedder(folder, quiet, load);
  return {
    folder,
    load,
    embed,
    embedAll: (texts: string[]) => Promise.all(texts.map((text) => embed(text))),
    batchSizes: () => encode.mock.calls.map(([sequences]) => sequences.length),
    encoded: () => encode.mock.calls.flatMap(([sequences]) => sequences).length,
  };
}

const TEXTS = ["Merge these PDF files", "Combine two documents into one", "Restart the database cluster"];

test("a paraphrase is nearer than an unrelated request", async () => {
  const [request, paraphrase, unrelated] = await watched().embedAll(TEXTS);
  expect(dot(request, paraphrase)).toBeGreaterThan(dot(request, unrelated) + 0.3);
});

test("the last word before the cut changes the vector, and the first after it does not", async () => {
  // Separate caches, so that the model itself gives each vector.
  const after = (words: number, last: string) => watched().embed(`${"hello ".repeat(words)}${last}`);
  expect(await after(253, "cat")).not.toEqual(await after(253, "dog"));
  expect(await after(254, "cat")).toEqual(await after(254, "dog"));
});

test("a vector is the same to the bit, whatever it is batched with", async () => {
  const texts = [...TEXTS, ...range(24).map((n) => `task ${n} ${"and more ".repeat([0, 1, 9, 40][n % 4])}`)];
  const [together, alone] = [watched(), watched()];
  const vectors = await together.embedAll(texts);
  for (const [index, text] of texts.entries()) expect(await alone.embed(text)).toEqual(vectors[index]);
  expect(Math.max(...together.batchSizes())).toBeGreaterThan(5);
  expect(Math.max(...alone.batchSizes())).toBe(1);
});

test("each distinct text is encoded once", async () => {
  const embedder = watched();
  await embedder.embedAll([...TEXTS, ...TEXTS]);
  await embedder.embedAll(TEXTS);
  expect(embedder.encoded()).toBe(TEXTS.length);
});

test("texts that differ only past the cut are encoded once", async () => {
  const embedder = watched();
  const start = "hello ".repeat(300);
  await embedder.embedAll([`${start}cat`, `${start}dog`]);
  await embedder.embed(`${start}bird`);
  expect(embedder.encoded()).toBe(1);
});

test("a second embedder on the same folder does not even load the model", async () => {
  const first = watched();
  const vectors = await first.embedAll(TEXTS);
  const second = watched(first.folder);
  expect(await second.embedAll(TEXTS)).toEqual(vectors);
  expect(second.load).not.toHaveBeenCalled();
});

test.for([
  { name: "corrupt", damage: (bytes: Buffer) => bytes.map((byte, offset) => (offset % 500 === 99 ? ~byte : byte)) },
  { name: "torn", damage: (bytes: Buffer) => bytes.subarray(0, 1000) },
])("$name records are computed again, and then kept", async ({ damage }) => {
  const first = watched();
  const vectors = await first.embedAll(TEXTS);
  for (const name of readdirSync(first.folder, { recursive: true, encoding: "utf8" })) {
    const file = join(first.folder, name);
    if (name.endsWith(".vectors")) writeFileSync(file, damage(readFileSync(file)));
  }
  for (const expected of [TEXTS.length, 0]) {
    const next = watched(first.folder);
    expect(await next.embedAll(TEXTS)).toEqual(vectors);
    expect(next.encoded()).toBe(expected);
  }
});

test("empty, broken and huge texts get unit vectors", async () => {
  const vectors = await watched().embedAll(["", " \n", "\0\ud800", "x".repeat(200_000), "x,".repeat(500_000)]);
  expect(vectors.map((vector) => dot(vector, vector))).toEqual(range(5).map(() => expect.closeTo(1, 6)));
});
