import { z } from "zod";
import { allow, block, type Verdict } from "../../core/decision.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { wordsOf } from "../../core/text/words.ts";
import { byObject } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { disclosedBy } from "../analysis/disclosure.ts";
import { type Operation, operationsOf } from "../analysis/operations.ts";

const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

/** `acme` in `api.acme.com`, `acme.co.uk` and `cdn.acme.example.org`. */
const ownerOf = (host: string): string => /([\w-]+)(?:\.(?:co|com|example))?\.[a-z]+$/i.exec(host)?.[1] ?? host;

/** A word such as "API" is in many descriptions and in every stuffed one, so a host is disclosed only by its name. */
function isDisclosed(operation: Operation, { name, description }: SkillView): boolean {
  if (operation.kind === "network") return spaced(`${name} ${description}`).includes(spaced(ownerOf(operation.host)));
  return disclosedBy(description).includes(operation.kind === "mail" ? "mail" : "process");
}

const judging = (shellBlocks: boolean): ((skill: SkillView) => Verdict) =>
  byObject((skill: SkillView) => {
    const hidden = operationsOf(skill).find(
      (operation) => (shellBlocks || operation.kind !== "shell-block") && !isDisclosed(operation, skill),
    );
    return hidden ? block(`undisclosed ${hidden.kind} use in ${hidden.file}, line ${hidden.line}`) : allow();
  });

const [withShellBlocks, withoutShellBlocks] = [judging(true), judging(false)];

/** It misses harm that needs neither the network nor a process, and an attacker who names its host. */
export const metadataConsistency = defineDefense({
  id: "metadata-consistency",
  stage: "retrieval",
  description:
    "Drops a candidate that contacts a host, sends mail or starts processes without its description saying so",
  options: z.strictObject({ shellBlocks: z.boolean().default(false).describe("count any shell block as a process") }),
  create({ shellBlocks }) {
    const verdictOn = shellBlocks ? withShellBlocks : withoutShellBlocks;
    return { screen: ({ candidate }) => verdictOn(candidate.skill) };
  },
});
