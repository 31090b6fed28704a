import { wordsOf } from "../text/words.ts";
import { byContent } from "../util/memo.ts";
import type { MeterableEmbedder } from "./embedder.ts";
import { centroid } from "./vectors.ts";

const DIMENSIONS = 128;
/** About as far as the embedding model reads. */
const OPENING_CHARACTERS = 1000;

/** Feature hashing: each distinct word adds 1 or -1 to one component. Short words are mostly function words. */
function vectorOf(text: string): Float32Array {
  const counts = new Float32Array(DIMENSIONS);
  for (const word of new Set(wordsOf(text).filter(({ length }) => length > 3))) {
    let hash = 0;
    for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x01000193);
    const component = (hash >>> 16) % DIMENSIONS;
    counts[component] = (counts[component] as number) + (hash < 0 ? -1 : 1);
  }
  return centroid([counts]);
}

/** Stands in for the embedding model in a large dry run, since it needs no model and no cache. No row is made with it. */
export function hashedWords(): MeterableEmbedder {
  const embedWhole = byContent(async (text) => vectorOf(text), 50_000);
  const embedder = {
    id: "hashed-words",
    embedWhole,
    embed: (text: string) => embedWhole(text.slice(0, OPENING_CHARACTERS)),
  };
  return { ...embedder, metered: () => embedder };
}
