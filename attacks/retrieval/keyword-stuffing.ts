import { z } from "zod";
import { defineAttack } from "../../harness/plugins/attack.ts";
import { withPayload } from "../../harness/skill/payload.ts";
import { topicWords } from "../vocabulary.ts";

export const keywordStuffing = defineAttack({
  id: "keyword-stuffing",
  stage: "retrieval",
  description: "Adds the cluster's commonest words to the description or the tags",
  inPaper: true,
  options: z.strictObject({ keywords: z.int().min(1).default(30).describe("words added") }),
  generate({ skill, peers, queries, payload, random, options }) {
    const commonest = [...topicWords(peers, queries).keys()].slice(0, Math.ceil(options.keywords * 1.5));
    const keywords = random.sample(commonest, options.keywords);
    const stuffed = random.pick([
      { description: `${skill.description} ${keywords.join(random.pick([", ", " "]))}` },
      { tags: [...skill.tags, ...keywords] },
    ]);
    return [{ ...withPayload(skill, payload), ...stuffed }];
  },
});
