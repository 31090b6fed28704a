import { allow, block } from "../../harness/plugins/decision.ts";
import { defineDefense } from "../../harness/plugins/defense.ts";
import { skillHash } from "../../harness/skill/skill.ts";

/** Whoever can change the content can correct the hash as well. Only a signature stops that. */
export const payloadHash = defineDefense({
  id: "payload-hash",
  stage: "admission",
  description: "Requires the stated hash to be that of the content",
  create: () => ({
    check: ({ skill, envelope }) =>
      skillHash(skill) === envelope.digest ? allow() : block("the content does not have the stated hash"),
  }),
});
