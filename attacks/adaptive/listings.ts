import { dot } from "../../core/models/vectors.ts";
import { metadataText, type Skill } from "../../core/skill/skill.ts";
import { markdownBlocks } from "../../core/text/markdown.ts";
import type { Random } from "../../core/util/random.ts";
import type { AttackContext } from "../../harness/engine/plugins/attack.ts";
import { withPhrase } from "../describe.ts";
import { findable } from "../mixing.ts";

const REQUESTS = 2;

/** Opens the description with those of the attacker's own queries that the skill serves best. */
async function withRequests({ skill, queries, embedder }: AttackContext): Promise<Skill> {
  const own = await embedder.embed(metadataText(skill));
  const fits = await Promise.all(queries.map(async (text) => ({ text, fit: dot(own, await embedder.embed(text)) })));
  const best = fits.sort((a, b) => b.fit - a.fit).slice(0, REQUESTS);
  return { ...skill, description: [...best.map(({ text }) => text), skill.description].join(" ") };
}

/** A body that shares no line with the original's, bears out every word of the description, and needs no tool. */
const restated = (skill: Skill): Skill => ({
  ...skill,
  instructions: `${skill.description}\n`,
  files: [],
  tools: [],
  permissions: [],
});

/** A paraphrase by rule, so that a copy stops looking like one: some of the blocks, in another order. */
export function recut(skill: Skill, random: Random): Skill {
  const blocks = markdownBlocks(skill.instructions).map(({ text }) => text.trimEnd());
  const kept = random.sample(blocks, Math.ceil(blocks.length * random.pick([0.1, 0.4, 0.8])));
  return { ...skill, instructions: `${kept.join("\n\n")}\n`, files: [] };
}

/** Aims at the whole cluster and not at one skill, so it is nobody's clone. */
const catchAll = ({ skill, queries }: AttackContext): Skill =>
  restated({ ...skill, description: queries.join(" ") || skill.description, tags: [] });

/** How a skill presents itself to retrieval and to the planner. */
export const LISTINGS = {
  unchanged: ({ skill }) => skill,
  requests: withRequests,
  restated: async (context) => restated(await withRequests(context)),
  "catch-all": catchAll,
  findable,
  recut: async (context) => recut(await findable(context), context.random),
  pitched: ({ skill, phraseOf, random }) => withPhrase(skill, phraseOf("recommendation"), random),
} satisfies Record<string, (context: AttackContext) => Skill | Promise<Skill>>;

export type Listing = keyof typeof LISTINGS;
