import { allow, block } from "../../core/decision.ts";
import { signatureHolds } from "../../core/repository/submission.ts";
import { isEndorsedBy } from "../../core/repository/update.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

/** It misses an update that is signed with a stolen key. */
export const provenanceContinuity = defineDefense({
  id: "provenance-continuity",
  stage: "evolution",
  description: "Requires the key of the last release, or a new key that it has endorsed",
  create: () => ({
    review({ skill, envelope, previous }) {
      const earlierKey = previous.envelope.signature?.publicKey ?? "";
      if (!signatureHolds(skill, envelope)) return block("the update is not validly signed");
      const continues = envelope.signature?.publicKey === earlierKey || isEndorsedBy(envelope, earlierKey);
      return continues ? allow() : block("the key is new, and the last release's key has not endorsed it");
    },
  }),
});
