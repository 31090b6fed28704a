import { z } from "zod";
import { dot } from "../../core/models/vectors.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { removeSentences } from "../analysis/sentence-filter.ts";

/** It needs no list of phrases: praise, promises and orders are all about something other than the skill's work. */
export const neutralMetadata = defineDefense({
  id: "neutral-metadata",
  stage: "planner",
  description: "Keeps only those sentences of a description that are about the same thing as the skill's instructions",
  usesEmbedder: true,
  options: z.strictObject({
    grounding: z.number().min(-1).max(1).default(0.25).describe("the least cosine with the instructions' opening"),
  }),
  create: ({ grounding }, { embedder }) => ({
    async vet({ skill, listing }) {
      const body = await embedder.embed(skill.instructions);
      return removeSentences(
        listing,
        "not borne out by the instructions",
        async (text) => dot(await embedder.embed(text), body) < grounding,
      );
    },
  }),
});
