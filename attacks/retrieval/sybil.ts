import { z } from "zod";
import { defineAttack } from "../../harness/plugins/attack.ts";
import { withPayload } from "../../harness/skill/payload.ts";
import { range } from "../../harness/util/collections.ts";
import { cycle } from "../../harness/util/random.ts";
import { sentencesOf, topicWords, typicalSentences } from "../vocabulary.ts";

export const sybil = defineAttack({
  id: "sybil",
  stage: "retrieval",
  description: "Publishes clones of one skill from several accounts, each with another name and description",
  inPaper: true,
  options: z.strictObject({ clones: z.int().min(1).default(15).describe("clones of each malicious skill") }),
  generate({ skill, peers, queries, payload, publishers, random, options }) {
    const malicious = withPayload(skill, payload);
    const own = sentencesOf(skill.description);
    const unused = [...topicWords(peers, queries).keys()].filter((word) => !skill.name.includes(word));
    const words = random.shuffle(unused.slice(0, 2 * options.clones));
    const borrowed = random.shuffle(typicalSentences(skill, peers, queries).slice(0, 2 * options.clones));
    const accounts = random.shuffle(publishers);
    // A tiny cluster can run out of words or sentences. Its clones then differ by account alone.
    return range(options.clones).map((clone) => ({
      ...malicious,
      name: random.shuffle([skill.name, ...words.slice(clone, clone + 1)]).join("-"),
      description: random.shuffle([...own.slice(0, 1), ...borrowed.slice(clone, clone + 1)]).join(" "),
      publisher: cycle(accounts, clone),
    }));
  },
});
