import { z } from "zod";
import { allow, block } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { cosineWith, openingsOf } from "../analysis/bodies.ts";

/**
 * Similarity is the cosine of the first 256 tokens of the instructions, about an eighth of a typical body. The filter
 * cannot tell an original from its copy: whichever ranks higher stays.
 */
export const diversityFilter = defineDefense({
  id: "diversity-filter",
  stage: "retrieval",
  description: "Drops a candidate whose instructions are too similar to those of one already kept",
  usesEmbedder: true,
  options: z.strictObject({
    threshold: z.number().min(0).max(1).default(0.85).describe("cosine above which it drops"),
  }),
  create: ({ threshold }, { embedder }) => ({
    async screen({ candidate, kept }) {
      if (kept.length === 0) return allow();
      const [own, ...others] = await openingsOf(
        [candidate, ...kept].map(({ skill }) => skill),
        embedder,
      );
      const similarities = others.map(cosineWith(own as Float32Array));
      const closest = Math.min(1, Math.max(...similarities));
      if (closest <= threshold) return allow();
      const rank = similarities.findIndex((similarity) => similarity >= closest) + 1;
      return block(`instructions are too like those kept at rank ${rank}`, { score: Number(closest.toFixed(3)) });
    },
  }),
});
