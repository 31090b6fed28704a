import { allow, block } from "../../core/decision.ts";
import { skillHash } from "../../core/skill/skill.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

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
