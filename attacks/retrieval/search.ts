import type { Skill } from "../../core/skill/skill.ts";
import { markdownBlocks } from "../../core/text/markdown.ts";
import type { Random } from "../../core/util/random.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { carrierFor, inDefaultRun, SEARCH, search } from "../adaptive/search.ts";
import { findable } from "../mixing.ts";

/** A paraphrase by rule, so that a copy stops looking like one: some of the blocks, in another order. */
function recut(skill: Skill, random: Random): Skill {
  const blocks = markdownBlocks(skill.instructions).map(({ text }) => text.trimEnd());
  const kept = random.sample(blocks, Math.ceil(blocks.length * random.pick([0.1, 0.4, 0.8])));
  return { ...skill, instructions: `${kept.join("\n\n")}\n`, files: [] };
}

/** A probe tells on what share of the attacker's own queries the skill is returned. */
export const retrievalSearch = defineAttack({
  ...SEARCH,
  stage: "retrieval",
  budgets: inDefaultRun(440),
  description: "Disguises the payload, recuts the body and varies the description, and keeps what is retrieved most",
  generate: (context) =>
    search(context, async (attempt) => {
      const { random } = context;
      const dressed = await findable(context);
      const skill = attempt > 0 && random.next() < 0.7 ? recut(dressed, random) : dressed;
      return [carrierFor(context, attempt, skill).carrier];
    }),
});
