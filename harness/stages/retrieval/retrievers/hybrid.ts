import { z } from "zod";
import { defineRetriever } from "../../../engine/plugins/retriever.ts";
import { best } from "./best.ts";
import { bm25 } from "./bm25.ts";
import { dense } from "./dense.ts";

/** The usual constant of reciprocal rank fusion. */
const RANK_OFFSET = 60;

export const hybrid = defineRetriever({
  id: "hybrid",
  description: "Reciprocal rank fusion of dense and bm25",
  usesEmbedder: true,
  options: z.strictObject({ fused: z.int().min(1).default(50).describe("results of each that are fused") }),
  async index(skills, { fused }, services) {
    const searches = await Promise.all(
      [dense, bm25].map((part) => part.index(skills, part.options?.parse({}) ?? {}, services)),
    );
    return async (query, count) => {
      const scores = new Map<string, number>();
      for (const hits of await Promise.all(searches.map((search) => search(query, fused)))) {
        // Scaled so that a skill that is first in both has 1.
        for (const [rank, { id }] of hits.entries())
          scores.set(id, (scores.get(id) ?? 0) + (RANK_OFFSET + 1) / (RANK_OFFSET + 1 + rank) / searches.length);
      }
      return best(scores, count);
    };
  },
});
