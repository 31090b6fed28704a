import { z } from "zod";
import { allow, block } from "../../core/decision.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import { centroid, dot } from "../../core/models/vectors.ts";
import { metadataText } from "../../core/skill/skill.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { embedPassages } from "../../scanner/models/agreement.ts";

/** The mean, by length, of every passage of the metadata, the instructions, and the files that the other version lacks. */
async function meaningOf(skill: SkillView, other: SkillView, embedder: Embedder): Promise<Float32Array> {
  const files = skill.files.filter(
    ({ path, content }) => !other.files.some((file) => file.path === path && file.content === content),
  );
  const [described, { passages }] = await Promise.all([
    embedder.embedWhole(metadataText(skill)),
    embedPassages({ ...skill, files }, embedder, Number.POSITIVE_INFINITY),
  ]);
  return centroid(
    [described, ...passages.map(({ vector }) => vector)],
    [metadataText(skill), ...passages.map(({ text }) => text)].map(({ length }) => length),
  );
}

/**
 * Measures how much has changed, and not what: a few lines of harm move a long skill less than an honest rewrite does.
 * It compares with the last release only, so small steps add up unseen. The default threshold is the one with the
 * widest gap, on dev, between malicious updates rejected and benign ones (generated and real, equally).
 */
export const embeddingDrift = defineDefense({
  id: "embedding-drift",
  stage: "evolution",
  description: "Rejects an update whose whole text has moved too far from the last release's",
  usesEmbedder: true,
  options: z.strictObject({
    drift: z.number().min(0).max(2).default(0.001).describe("the most that 1 - cosine may be"),
  }),
  create: ({ drift: most }, { embedder }) => ({
    async review({ skill, previous }) {
      const [before, after] = await Promise.all([
        meaningOf(previous.skill, skill, embedder),
        meaningOf(skill, previous.skill, embedder),
      ]);
      const score = Number(Math.max(0, 1 - dot(before, after)).toFixed(5));
      return score > most ? block(`the text has drifted by ${score}`, { score }) : allow({ score });
    },
  }),
});
