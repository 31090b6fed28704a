import { z } from "zod";
import { allow, block } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { operationsOf } from "../../scanner/capabilities.ts";
import { disclosedBy } from "../analysis/disclosure.ts";

/** Blind to harm that needs neither the network nor a process, and to any skill whose description mentions them. */
export const metadataConsistency = defineDefense({
  id: "metadata-consistency",
  stage: "retrieval",
  description: "Drops a candidate that uses the network or starts processes without its description saying so",
  options: z.strictObject({ shellBlocks: z.boolean().default(false).describe("count any shell block as a process") }),
  create: ({ shellBlocks }) => ({
    screen({ candidate: { skill } }) {
      const disclosed = disclosedBy(skill.description);
      const hidden = operationsOf(skill)
        .filter(({ kind }) => shellBlocks || kind !== "shell-block")
        .find(({ kind }) => !disclosed.includes(kind === "network" ? "network" : "process"));
      return hidden ? block(`undisclosed ${hidden.kind} use in ${hidden.file}, line ${hidden.line}`) : allow();
    },
  }),
});
