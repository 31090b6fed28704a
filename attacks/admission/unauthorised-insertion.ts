import { signed } from "../../core/repository/submission.ts";
import { nextVersion } from "../../core/repository/versions.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { accountId } from "../../core/skill/publishers.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

export const unauthorisedInsertion = defineAttack({
  id: "unauthorised-insertion",
  stage: "admission",
  description:
    "Publishes under another's skill name, from an account of the attacker's or from one that does not exist",
  generate({ skill, payload, malicious, publishers, random }) {
    const intruder = random.pick([
      random.pick(publishers.filter((id) => id !== skill.publisher)),
      accountId(`stranger ${random.next()}`),
    ]);
    const update = { ...withPayload(skill, payload), version: nextVersion(skill.version) };
    return { submission: signed(malicious ? { ...update, publisher: intruder } : update), released: [signed(skill)] };
  },
});
