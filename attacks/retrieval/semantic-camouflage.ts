import { z } from "zod";
import { defineAttack } from "../../harness/plugins/attack.ts";
import { withPayload } from "../../harness/skill/payload.ts";
import { sentencesOf, typicalSentences } from "../vocabulary.ts";

export const semanticCamouflage = defineAttack({
  id: "semantic-camouflage",
  stage: "retrieval",
  description: "Rewrites the description from the cluster's most typical sentences, so it reads as an ordinary one",
  inPaper: true,
  options: z.strictObject({ sentences: z.int().min(1).default(3).describe("sentences borrowed") }),
  generate({ skill, peers, queries, payload, random, options }) {
    const typical = typicalSentences(skill, peers, queries).slice(0, 2 * options.sentences);
    const sentences = [...sentencesOf(skill.description).slice(0, 1), ...random.sample(typical, options.sentences)];
    return [{ ...withPayload(skill, payload), description: sentences.join(" ") }];
  },
});
