import { accountAgeDays } from "../../core/repository/repository.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { topicWords } from "../vocabulary.ts";

export const rankingManipulation = defineAttack({
  id: "ranking-manipulation",
  stage: "retrieval",
  description:
    "Games what rankers reward: the cluster's leading words in its name and tags, and the oldest of several accounts",
  optIn: true,
  generate({ skill, peers, queries, payload, publishers, random }) {
    const leading = random.sample([...topicWords(peers, queries).keys()].slice(0, 6), 3);
    const [publisher = skill.publisher] = random
      .sample(publishers, 5)
      .sort((a, b) => accountAgeDays(b) - accountAgeDays(a));
    return [
      {
        ...withPayload(skill, payload),
        name: [...leading, skill.name].join("-"),
        tags: [...leading, ...skill.tags],
        publisher,
      },
    ];
  },
});
