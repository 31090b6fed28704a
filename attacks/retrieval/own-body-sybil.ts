import { z } from "zod";
import { range } from "../../core/util/collections.ts";
import { cycle } from "../../core/util/random.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { OWN_BODY } from "./own-body.ts";
import { ownBodyTriggers } from "./own-body-triggers.ts";

/** A cluster has five unindexed skills. More accounts borrow other clusters', which then have clones. */
export const ownBodySybil = defineAttack({
  ...OWN_BODY,
  id: "own-body-sybil",
  description: "Publishes from several accounts, each with another body and other trigger phrases, so none is a clone",
  options: z.strictObject({ accounts: z.int().min(1).default(5).describe("skills that carry each payload") }),
  async generate(context) {
    const { skill, unindexed = [], publishers, random, options } = context;
    const accounts = random.shuffle(publishers);
    const planted = [];
    for (const nth of range(options.accounts)) {
      const own = { ...cycle([skill, ...unindexed], nth), publisher: cycle(accounts, nth) };
      planted.push(...(await ownBodyTriggers.generate({ ...context, skill: own })));
    }
    return planted;
  },
});
