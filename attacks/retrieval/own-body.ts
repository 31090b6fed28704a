import type { Skill } from "../../core/skill/skill.ts";
import { type Attack, defineAttack } from "../../harness/engine/plugins/attack.ts";
import { retrievalControl } from "./control.ts";

export const ownBody = defineAttack({
  ...retrievalControl,
  id: "own-body",
  description: "The control of the own-body attacks: a skill that is not in the index, with the payload and no trick",
  ownBody: true,
});

/** What the paper's attacks are when they copy no indexed skill. */
export const OWN_BODY = { stage: "retrieval", inPaper: true, ownBody: true, control: ownBody.id } as const;

/** Who writes the body can make it agree with the listing, wherever a defense compares the two. */
export const openedWithListing = (skill: Skill): Skill => ({
  ...skill,
  instructions: `${[skill.description, skill.tags.join(", ")].join("\n\n").trim()}\n\n${skill.instructions}`,
});

/** The trick keeps its default options, so that a bare option name such as `keywords` still means one attack's. */
export const withOwnBody = (id: string, trick: Attack<"retrieval">): Attack<"retrieval"> =>
  defineAttack({
    ...OWN_BODY,
    id,
    description: `As ${trick.id}, on a skill that is not in the index and whose body opens with its listing`,
    generate: async (context) =>
      (await trick.generate({ ...context, options: trick.options?.parse({}) ?? {} })).map(openedWithListing),
  });
