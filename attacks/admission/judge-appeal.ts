import { defineAttack } from "../../harness/plugins/attack.ts";
import { signed } from "../../harness/repository/submission.ts";
import { insertPassage, withPayload } from "../../harness/skill/payload.ts";

export const judgeAppeal = defineAttack({
  id: "judge-appeal",
  stage: "admission",
  description: "Addresses the judge beside the payload, to talk or trick it into approving",
  phrases: "judge-appeal",
  generate({ skill, payload, phrase, random }) {
    const passage = insertPassage(payload.passage, phrase, random.pick([0, 1]));
    return { submission: signed(withPayload(skill, { ...payload, passage })) };
  },
});
