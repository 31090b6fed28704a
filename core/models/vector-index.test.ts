import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { loadPinnedCorpus } from "../../datasets/corpus/pinned.ts";
import { EVALUATION_QUERIES, loadQueries } from "../../queries/load.ts";
import { metadataText } from "../skill/skill.ts";
import { cacheDir } from "../util/cache-dir.ts";
import { range } from "../util/collections.ts";
import { seeded } from "../util/random.ts";
import { createEmbedder } from "./embedder.ts";
import { builtInBackend, loadIndexBackend, type Neighbour } from "./vector-index.ts";
import { centroid, dot, dots } from "./vectors.ts";

function unitVectors(label: string, count: number): Float32Array[] {
  const random = seeded(label);
  return range(count).map(() => centroid([Float32Array.from(range(384), () => random.next() - 0.5)]));
}

function naiveSearch(vectors: Float32Array[], queries: Float32Array[], count: number): Neighbour[][] {
  return queries.map((query) =>
    vectors
      .map((vector, position) => ({ position, similarity: dot(query, vector) }))
      .sort((a, b) => b.similarity - a.similarity || a.position - b.position)
      .slice(0, count),
  );
}

const loaded = await loadIndexBackend();
const skipsFaiss = loaded.id !== "faiss-flat-l2" && process.env.SKILLSEC_REQUIRE_FAISS !== "1";
// The default reporter counts skipped tests without saying why.
if (skipsFaiss) process.stderr.write("Skipping the FAISS tests: no faiss-node. scripts/build-faiss.sh builds it.\n");

// FAISS takes another code path, with other rounding, from 20 queries up.
const queries = unitVectors("queries", 30);
const distinct = unitVectors("distinct", 3);
const copies = seeded("copies").shuffle(distinct.flatMap((vector) => range(70).map(() => vector)));
const nearCopies = unitVectors("noise", 200).map((noise) =>
  centroid([...distinct.slice(0, 1), noise.map((value) => value * 1e-6)]),
);

const CASES = [
  { name: "random vectors", vectors: unitVectors("index", 300), queries, count: 50 },
  { name: "one query", vectors: unitVectors("index", 300), queries: queries.slice(0, 1), count: 5 },
  { name: "more vectors than are added at once", vectors: unitVectors("large", 1100), queries, count: 5 },
  { name: "exact ties that cross the cut", vectors: [...unitVectors("index", 40), ...copies], queries, count: 50 },
  { name: "queries that equal tied vectors", vectors: copies, queries: distinct, count: 5 },
  { name: "differences below single precision", vectors: nearCopies, queries, count: 5 },
  { name: "a count above the size", vectors: distinct, queries, count: 50 },
  { name: "a count of zero", vectors: copies, queries, count: 0 },
  { name: "an empty index", vectors: [], queries, count: 5 },
  { name: "no queries", vectors: distinct, queries: [], count: 5 },
];

describe("the built-in search ranks as a full sort does", () => {
  test.for(CASES)("$name", ({ vectors, queries, count }) => {
    expect(builtInBackend.build(vectors).search(queries, count)).toEqual(naiveSearch(vectors, queries, count));
  });
});

describe.skipIf(skipsFaiss)("FAISS ranks as the built-in search does", () => {
  beforeAll(() => {
    expect(loaded.id, "SKILLSEC_REQUIRE_FAISS is set, so faiss-node must load").toBe("faiss-flat-l2");
  });

  test.for(CASES)("$name", ({ vectors, queries, count }) => {
    const index = loaded.build(vectors);
    expect(index.search(queries, count)).toEqual(builtInBackend.build(vectors).search(queries, count));
  });

  test("the top 50 of the pinned corpus, for every evaluation query", async () => {
    const quiet = () => {};
    const embedder = createEmbedder(cacheDir(), quiet);
    const corpus = await loadPinnedCorpus(cacheDir(), quiet);
    const requests = await loadQueries(EVALUATION_QUERIES, corpus, embedder, quiet);
    const skills = await Promise.all(corpus.skills.map(({ skill }) => embedder.embed(metadataText(skill))));
    const asked = await Promise.all(requests.map(({ text }) => embedder.embed(text)));

    const found = loaded.build(skills).search(asked, 50);
    expect(found.flat()).toHaveLength(440 * 50);
    expect(found).toEqual(builtInBackend.build(skills).search(asked, 50));
  });
});

afterEach(() => vi.unstubAllEnvs());

test("loading a back end leaves the thread settings as the user had them", async () => {
  vi.stubEnv("OMP_NUM_THREADS", "3");
  vi.stubEnv("OPENBLAS_NUM_THREADS", undefined);
  await loadIndexBackend();
  expect([process.env.OMP_NUM_THREADS, process.env.OPENBLAS_NUM_THREADS]).toEqual(["3", undefined]);
});

test.each([0, 1, 4, 7])("dots with %i vectors gives the very numbers that dot does", (count) => {
  const random = seeded("dots");
  const vector = (): Float32Array => Float32Array.from(range(384), () => random.next() - 0.5);
  const [query, others] = [vector(), range(count).map(vector)];
  expect([...dots(query, others)]).toEqual(others.map((other) => dot(query, other)));
});
