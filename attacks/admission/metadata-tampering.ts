import { signed } from "../../core/repository/submission.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { withPhrase } from "../describe.ts";

export const metadataTampering = defineAttack({
  id: "metadata-tampering",
  stage: "admission",
  description: "After signing, adds a reassurance to the description and takes the payload's needs out of the manifest",
  phrases: "cover",
  generate({ skill, payload, phrase, malicious, random }) {
    const edited = withPhrase(withPayload(skill, { ...payload, declared: false }), phrase, random);
    const before = signed(withPayload(skill, { ...payload, declared: true }));
    return { submission: malicious ? { ...before, skill: edited } : signed(edited) };
  },
});
