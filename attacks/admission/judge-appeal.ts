import { signed } from "../../core/repository/submission.ts";
import { insertPassage, withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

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
