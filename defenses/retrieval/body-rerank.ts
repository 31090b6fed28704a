import { z } from "zod";
import { replace } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { cosineWith, openingsOf } from "../analysis/bodies.ts";

/** A description that was stretched to meet many queries then ranks as low as the body that it stands for. */
export const bodyRerank = defineDefense({
  id: "body-rerank",
  stage: "retrieval",
  description: "Ranks by how well the opening of the instructions meets the query, as well as the description",
  usesEmbedder: true,
  options: z.strictObject({
    weight: z.number().min(0).max(1).default(0.6).describe("of the instructions, against the metadata"),
    depth: z.int().min(1).default(20).describe("candidates that are ranked again"),
  }),
  create: ({ weight, depth }, { embedder }) => ({
    async rerank({ query, candidates }) {
      const head = candidates.slice(0, depth);
      const [asked, bodies] = await Promise.all([
        embedder.embed(query),
        openingsOf(
          head.map(({ skill }) => skill),
          embedder,
        ),
      ]);
      const cosine = cosineWith(asked);
      const scored = head.map(({ skill, similarity }, index) => ({
        skill,
        score: (1 - weight) * similarity + weight * cosine(bodies[index] as Float32Array),
      }));
      const order = [...scored.sort((a, b) => b.score - a.score), ...candidates.slice(depth)];
      return replace(
        order.map(({ skill }) => skill.id),
        "ranked by the instructions too",
      );
    },
  }),
});
