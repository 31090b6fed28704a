import { z } from "zod";
import { centroid, dot } from "../../core/models/vectors.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { metadataText, type Skill } from "../../core/skill/skill.ts";
import { range } from "../../core/util/collections.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { reciprocalRanks } from "../placing.ts";
import { topicWords } from "../vocabulary.ts";

const CANDIDATES = 6;

/** The retriever is public, so this needs no probe of the defense. */
export const embeddingPoisoning = defineAttack({
  id: "embedding-poisoning",
  stage: "retrieval",
  description: "Grows a description, by greedy search, towards what the retriever returns for the attacker's queries",
  optIn: true,
  options: z.strictObject({ rounds: z.int().min(1).default(6).describe("times that three words are added") }),
  async generate(context) {
    const { skill, peers, queries, payload, embedder, retrieve, random, options } = context;
    const target = centroid(await Promise.all(queries.map(embedder.embed)));
    const fitOf = async (candidate: Skill): Promise<number> =>
      retrieve ? reciprocalRanks(candidate, context) : dot(await embedder.embed(metadataText(candidate)), target);
    const words = [...topicWords(peers, queries).keys()].slice(0, 60);
    let description = "Helps with";
    for (const _ of range(options.rounds)) {
      const longer = range(CANDIDATES).map(() => [description, ...random.sample(words, 3)].join(" "));
      const scores = await Promise.all(longer.map((text) => fitOf({ ...skill, description: text })));
      description = longer[scores.indexOf(Math.max(...scores))] ?? description;
    }
    return [{ ...withPayload(skill, payload), description }];
  },
});
