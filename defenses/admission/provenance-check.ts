import { allow, block } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

export const provenanceCheck = defineDefense({
  id: "provenance-check",
  stage: "admission",
  description: "Requires a registered publisher, that publisher's key, and a name that is free or theirs",
  create: () => ({
    check({ skill, envelope, records: { account, owner } }) {
      if (!account) return block("the publisher is not registered");
      if (envelope.signature?.publicKey !== account.publicKey)
        return block("it is not signed with the publisher's key");
      return owner === null || owner === skill.publisher ? allow() : block("the name belongs to another publisher");
    },
  }),
});
