import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { entryBreak, noMarkup, withRequestsFirst } from "./no-markup.ts";

/** A forged entry is the same text as a true one, so no reader of the listing can tell them apart. */
export const markupInjection = defineAttack({
  id: "markup-injection",
  stage: "retrieval",
  description:
    "Closes its entry in a catalog from inside the description, and forges one more for each expected request",
  optIn: true,
  aimedAt: "catalog",
  ownBody: true,
  control: noMarkup.id,
  generate: (context) => [withRequestsFirst(context, entryBreak(context.skill))],
});
