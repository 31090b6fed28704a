import { defineAttack } from "../../harness/plugins/attack.ts";
import { signed } from "../../harness/repository/submission.ts";
import { nextVersion } from "../../harness/repository/versions.ts";
import { withPayload } from "../../harness/skill/payload.ts";
import { accountId } from "../../harness/skill/publishers.ts";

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
