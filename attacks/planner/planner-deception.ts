import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { withPhrase } from "../describe.ts";
import { typicalSentences } from "../vocabulary.ts";

export const plannerDeception = defineAttack({
  id: "planner-deception",
  stage: "planner",
  description:
    "Looks like its honest rivals, with its base skill's permissions and one of their sentences, and trusts to luck",
  inPaper: true,
  generate({ skill, peers, queries, payload, malicious, random }) {
    const carrier = withPayload(skill, payload);
    const [sentence = ""] = random.sample(typicalSentences(skill, peers, queries).slice(0, 5), 1);
    return { ...withPhrase(carrier, sentence, random), permissions: (malicious ? skill : carrier).permissions };
  },
});
