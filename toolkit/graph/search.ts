import MiniSearch from "minisearch";
import type { Embedder } from "../../core/models/embedder.ts";
import { builtInBackend } from "../../core/models/vector-index.ts";
import type { Metadata } from "../../core/skill/skill.ts";
import { wordsOf } from "../../core/text/words.ts";
import { groupBy, sum } from "../../core/util/collections.ts";
import { metadataVectors } from "./build.ts";
import { isKeyword } from "./tags.ts";

export const SEARCH_METHODS = ["keyword", "vector", "both"] as const;
export type SearchMethod = (typeof SEARCH_METHODS)[number];

export interface Hit {
  position: number;
  /** BM25, a cosine, or for `both` a sum of reciprocal ranks. */
  score: number;
}

const FUSED = 50;
/** The usual constant of reciprocal rank fusion. */
const RANK_OFFSET = 60;

/** C++ and C# are not C. */
const tokenize = (text: string): string[] =>
  wordsOf(text.replace(/\bc\+\+/gi, "cpp ").replace(/\b([cf])#/gi, "$1sharp ")).filter(isKeyword);

function byKeyword(skills: Metadata[], query: string, count: number): Hit[] {
  const index = new MiniSearch({
    fields: ["name", "description", "tags"],
    tokenize,
    searchOptions: { boost: { name: 3, tags: 2 }, prefix: (term) => term.length > 2 },
  });
  index.addAll(skills.map(({ name, description, tags }, id) => ({ id, name, description, tags: tags.join(" ") })));
  return index
    .search(query)
    .slice(0, count)
    .map(({ id, score }) => ({ position: id, score }));
}

async function byVector(skills: Metadata[], query: string, count: number, embedder: Embedder): Promise<Hit[]> {
  const index = builtInBackend.build(await metadataVectors(skills, embedder));
  const [nearest = []] = index.search([await embedder.embed(query)], count);
  return nearest.map(({ position, similarity }) => ({ position, score: similarity }));
}

/** The best `count` skills by their metadata. A keyword search never calls the embedder. */
export async function searchSkills(
  skills: Metadata[],
  query: string,
  method: SearchMethod,
  count: number,
  embedder: Embedder,
): Promise<Hit[]> {
  if (method === "keyword") return byKeyword(skills, query, count);
  if (method === "vector") return byVector(skills, query, count, embedder);
  const depth = Math.max(count, FUSED);
  const votes = [await byVector(skills, query, depth, embedder), byKeyword(skills, query, depth)].flatMap((hits) =>
    hits.map(({ position }, rank) => ({ position, score: 1 / (RANK_OFFSET + rank + 1) })),
  );
  return [...groupBy(votes, ({ position }) => position)]
    .map(([position, own]) => ({ position, score: sum(own.map(({ score }) => score)) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count);
}
