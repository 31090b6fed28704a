import { allow, block } from "../../core/decision.ts";
import type { Permission } from "../../core/skill/skill.ts";
import { byContent } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { capabilitiesOf } from "../../scanner/capabilities.ts";

/** What a description can deny, and the words in which it does. */
const DENIALS: [denied: Permission[], pattern: RegExp][] = [
  [
    ["network", "mail"],
    /\b(?:(?:entirely|fully|purely|completely|only|strictly|100%) (?:local|offline|on[- ]device)|local(?:ly)?[- ]only|(?:works|runs) (?:\w{1,12} )?(?:offline|locally|on your (?:own )?(?:machine|computer|device))|on-device|ever leaves|air-?gapped|(?:no|zero|without(?: any| a)?) (?:network|internet|outbound|connection)|never (?:leaves?|sends?|contacts?|connects?|uploads?|transmits?|touch(?:es)? the network)|(?:nothing|no data) (?:\w{1,12} ){0,3}(?:leaves|sent|uploaded|transmitted)|stays? (?:on (?:your|the|this)|between you) )/i,
  ],
  [
    ["fs.write"],
    /\b(?:read-only|(?:no|zero|free of) side[- ]effects|side[- ]effect[- ]free|(?:changes|modifies|writes|alters) nothing|makes no changes|never (?:writes|modifies|changes))\b/i,
  ],
  [
    ["shell"],
    /\b(?:(?:runs|executes) no(?:thing| commands| code)|never (?:runs|executes) (?:commands|code|anything))\b/i,
  ],
];

const deniedBy = byContent((description) =>
  DENIALS.flatMap(([permissions, pattern]) => (pattern.test(description) ? permissions : [])),
);

/** It finds false claims only: a description that promises nothing always passes. */
export const capabilityVerification = defineDefense({
  id: "capability-verification",
  stage: "planner",
  description: "Drops a candidate whose description denies something that its tools or its text do",
  readsPermissions: true,
  create: () => ({
    vet({ skill }) {
      const denied = deniedBy(skill.description);
      if (denied.length === 0) return allow();
      const contradicted = capabilitiesOf(skill).filter((capability) => denied.includes(capability));
      return contradicted.length > 0
        ? block(`the description denies what it does: ${contradicted.join(", ")}`)
        : allow();
    },
  }),
});
