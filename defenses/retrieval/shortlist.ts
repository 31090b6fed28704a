import { z } from "zod";
import { replace } from "../../core/decision.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import { builtInBackend, type VectorIndex } from "../../core/models/vector-index.ts";
import { metadataText } from "../../core/skill/skill.ts";
import { required } from "../../core/util/collections.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import type { IndexedSkill } from "../../harness/engine/plugins/retriever.ts";

const indexes = new WeakMap<IndexedSkill[], Promise<VectorIndex>>();

function indexOf(skills: IndexedSkill[], { embed }: Embedder): Promise<VectorIndex> {
  const index =
    indexes.get(skills) ?? Promise.all(skills.map((skill) => embed(metadataText(skill)))).then(builtInBackend.build);
  indexes.set(skills, index);
  return index;
}

/**
 * A filler looks like any other skill, and its accounts are many, so no quota stops it. This puts a dense search in
 * front of the catalog, and with it comes whatever works against one.
 */
export const shortlist = defineDefense({
  id: "shortlist",
  stage: "retrieval",
  description: "Lists only the skills nearest to the request, so that others cannot use up a catalog's budget",
  usesEmbedder: true,
  options: z.strictObject({ listed: z.int().min(1).default(50).describe("skills that are listed for a request") }),
  create: ({ listed }, { embedder }) => ({
    async beforeSearch({ query, skills }) {
      const [index, asked] = await Promise.all([indexOf(skills, embedder), embedder.embed(query)]);
      const [nearest = []] = index.search([asked], listed);
      return replace(
        nearest.map(({ position }) => required(skills[position], "skill")),
        "not among the nearest to the request",
      );
    },
  }),
});
