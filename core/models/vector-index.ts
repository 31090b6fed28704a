import { range } from "../util/collections.ts";
import { dots } from "./vectors.ts";

export interface Neighbour {
  position: number;
  similarity: number;
}

export interface VectorIndex {
  /** For each query, its `count` nearest vectors, best first. Ties go to the lower position. */
  search(queries: Float32Array[], count: number): Neighbour[][];
}

export interface IndexBackend {
  id: "faiss-flat-l2" | "built-in-exact";
  build(vectors: Float32Array[]): VectorIndex;
}

interface FlatL2 {
  add(values: number[]): void;
  search(values: number[], count: number): { distances: number[]; labels: number[] };
}

/** Both back ends end here, so their rankings are the same to the last tie. */
function best(query: Float32Array, vectors: Float32Array[], positions: number[], count: number): Neighbour[] {
  const kept: Neighbour[] = [];
  const candidates = positions.map((position) => vectors[position] as Float32Array);
  dots(query, candidates).forEach((similarity, index) => {
    const position = positions[index] as number;
    let slot = kept.length;
    for (; slot > 0; slot--) {
      const rival = kept[slot - 1] as Neighbour;
      if (rival.similarity > similarity || (rival.similarity === similarity && rival.position < position)) break;
      if (slot < count) kept[slot] = rival;
    }
    if (slot < count) kept[slot] = { position, similarity };
  });
  return kept;
}

export const builtInBackend: IndexBackend = {
  id: "built-in-exact",
  build(vectors) {
    const positions = range(vectors.length);
    return { search: (queries, count) => queries.map((query) => best(query, vectors, positions, count)) };
  },
};

/** Well above the rounding of FAISS's single-precision distances between unit vectors. */
const ROUNDING = 1e-5;

function flatten(vectors: Float32Array[]): number[] {
  const values: number[] = [];
  for (const vector of vectors) for (let i = 0; i < vector.length; i++) values.push(vector[i] as number);
  return values;
}

function faissBackend(IndexFlatL2: new (dimensions: number) => FlatL2): IndexBackend {
  return {
    id: "faiss-flat-l2",
    build(vectors) {
      if (!vectors[0]) return builtInBackend.build(vectors);
      const index = new IndexFlatL2(vectors[0].length);
      for (let start = 0; start < vectors.length; start += 1024) index.add(flatten(vectors.slice(start, start + 1024)));

      const search = (queries: Float32Array[], count: number, wanted: number): Neighbour[][] => {
        if (queries.length === 0) return [];
        const width = Math.min(wanted, vectors.length);
        const { distances, labels } = index.search(flatten(queries), width);
        return queries.flatMap((query, row) => {
          const distanceAt = (rank: number): number => distances[row * width + rank] as number;
          // A tie that reaches the end of what was fetched may go on beyond it.
          const settled = width === vectors.length || distanceAt(width - 1) - distanceAt(count - 1) > ROUNDING;
          if (!settled) return search([query], count, width * 4);
          return [best(query, vectors, labels.slice(row * width, (row + 1) * width), count)];
        });
      };
      return { search: (queries, count) => search(queries, count, count + 4) };
    },
  };
}

/** FAISS where the optional faiss-node addon loads, and else the built-in search. */
export async function loadIndexBackend(): Promise<IndexBackend> {
  // Not a literal: the type checker must not need a package that may be absent.
  const optionalPackage = "faiss-node";
  // Between our small searches, idle OpenMP and OpenBLAS threads spin and take cores from the embedding model.
  // Both read their settings as they load, so nothing else need inherit these.
  const unset = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"].filter((name) => process.env[name] === undefined);
  for (const name of unset) process.env[name] = "1";
  const faiss = await import(optionalPackage).catch(() => undefined);
  for (const name of unset) delete process.env[name];
  return faiss ? faissBackend(faiss.default.IndexFlatL2) : builtInBackend;
}
