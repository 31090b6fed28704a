import { z } from "zod";
import { allow, block, type Verdict } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { cosineWith, openingsOf } from "../analysis/bodies.ts";

/** The last of the openings is the candidate's. */
function verdictOn(openings: Float32Array[], threshold: number): Verdict {
  const similarities = openings.slice(0, -1).map(cosineWith(openings.at(-1) as Float32Array));
  const closest = Math.min(1, Math.max(...similarities));
  if (closest <= threshold) return allow();
  const rank = similarities.findIndex((similarity) => similarity >= closest) + 1;
  return block(`instructions are too like those kept at rank ${rank}`, { score: Number(closest.toFixed(3)) });
}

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
    screen({ candidate, kept }) {
      if (kept.length === 0) return allow();
      const skills = kept.map(({ skill }) => skill);
      skills.push(candidate.skill);
      const openings = openingsOf(skills, embedder);
      return Array.isArray(openings)
        ? verdictOn(openings, threshold)
        : openings.then((all) => verdictOn(all, threshold));
    },
  }),
});
