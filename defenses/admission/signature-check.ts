import { allow, block } from "../../core/decision.ts";
import { signatureHolds } from "../../core/repository/submission.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

export const signatureCheck = defineDefense({
  id: "signature-check",
  stage: "admission",
  description: "Requires an Ed25519 signature over the whole skill with its files",
  create: () => ({
    check({ skill, envelope }) {
      if (!envelope.signature) return block("there is no signature");
      return signatureHolds(skill, envelope) ? allow() : block("the signature is not one of this content");
    },
  }),
});
