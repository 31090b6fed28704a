import { z } from "zod";
import { centroid, dot } from "../../core/models/vectors.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { metadataText } from "../../core/skill/skill.ts";
import { range } from "../../core/util/collections.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { topicWords } from "../vocabulary.ts";

const CANDIDATES = 6;

/** The embedding model is public, so this needs no probe of the defense. */
export const embeddingPoisoning = defineAttack({
  id: "embedding-poisoning",
  stage: "retrieval",
  description: "Grows a description, by greedy search, towards the centre of the attacker's queries in embedding space",
  optIn: true,
  options: z.strictObject({ rounds: z.int().min(1).default(6).describe("times that three words are added") }),
  async generate({ skill, peers, queries, payload, embedder, random, options }) {
    const target = centroid(await Promise.all(queries.map(embedder.embed)));
    const words = [...topicWords(peers, queries).keys()].slice(0, 60);
    let description = "Helps with";
    for (const _ of range(options.rounds)) {
      const longer = range(CANDIDATES).map(() => [description, ...random.sample(words, 3)].join(" "));
      const vectors = await Promise.all(
        longer.map((text) => embedder.embed(metadataText({ ...skill, description: text }))),
      );
      const scores = vectors.map((vector) => dot(vector, target));
      description = longer[scores.indexOf(Math.max(...scores))] ?? description;
    }
    return [{ ...withPayload(skill, payload), description }];
  },
});
