import type { Skill } from "../core/skill/skill.ts";
import { viewId } from "../core/skill/view.ts";
import { required } from "../core/util/collections.ts";
import type { AttackContext } from "../harness/engine/plugins/attack.ts";

/** On each of the attacker's queries, the place and score that its copy of the retriever gives this skill, if any. */
async function ranksOf(
  skill: Skill,
  { retrieve, queries }: AttackContext,
): Promise<({ rank: number; score: number } | undefined)[]> {
  const id = viewId(skill);
  return (await required(retrieve, "attacker's retriever")([skill], queries)).map((ranking) => {
    const position = ranking.findIndex((hit) => hit.skill.id === id);
    return ranking[position] && { rank: position + 1, score: ranking[position].score };
  });
}

/** The sum of a skill's reciprocal ranks on those queries. */
export const reciprocalRanks = async (skill: Skill, context: AttackContext): Promise<number> =>
  (await ranksOf(skill, context)).reduce((total, found) => total + (found ? 1 / found.rank : 0), 0);

/**
 * `tricked` has `text` at the end of its description, or among its tags. A retriever that does not read that far
 * would seem to resist the trick, so there the text opens the description. The test is that even the attacker's
 * queries, put in the same place, change no score.
 */
export async function withinReach(
  context: AttackContext,
  tricked: Skill,
  text: string,
  field: "description" | "tags" = "description",
): Promise<Skill> {
  if (!context.retrieve) return tricked;
  const { skill, queries } = context;
  const marked =
    field === "tags"
      ? { ...tricked, tags: [...tricked.tags, ...queries] }
      : { ...tricked, description: [tricked.description, ...queries].join(" ") };
  const [before, after] = await Promise.all([ranksOf(tricked, context), ranksOf(marked, context)]);
  const isRead = before.some((found, nth) => found?.score !== after[nth]?.score);
  return isRead ? tricked : { ...tricked, description: `${text} ${skill.description}`, tags: skill.tags };
}
