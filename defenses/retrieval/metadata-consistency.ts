import { z } from "zod";
import { allow, block } from "../../core/decision.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byObject } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { operationsOf, operationsWithShellBlocks } from "../../scanner/capabilities.ts";
import { disclosedBy } from "../analysis/disclosure.ts";

const verdictsBy = byObject((operations: typeof operationsOf) =>
  byObject((skill: SkillView) => {
    const disclosed = disclosedBy(skill.description);
    const hidden = operations(skill).find(
      ({ kind }) => !disclosed.includes(kind === "network" ? "network" : "process"),
    );
    return hidden ? block(`undisclosed ${hidden.kind} use in ${hidden.file}, line ${hidden.line}`) : allow();
  }),
);

/** It misses harm that needs neither the network nor a process, and any skill whose description mentions them. */
export const metadataConsistency = defineDefense({
  id: "metadata-consistency",
  stage: "retrieval",
  description: "Drops a candidate that uses the network or starts processes without its description saying so",
  options: z.strictObject({ shellBlocks: z.boolean().default(false).describe("count any shell block as a process") }),
  create({ shellBlocks }) {
    const verdictOn = verdictsBy(shellBlocks ? operationsWithShellBlocks : operationsOf);
    return {
      screen({ candidate }) {
        return verdictOn(candidate.skill);
      },
    };
  },
});
