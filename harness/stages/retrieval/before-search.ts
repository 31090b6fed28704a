import { z } from "zod";
import { type DecisionRecord, decide, recordOf } from "../../../core/decision.ts";
import { required } from "../../../core/util/collections.ts";
import { TrialError } from "../../../core/util/errors.ts";
import { compareText } from "../../../core/util/hash.ts";
import { byObject } from "../../../core/util/memo.ts";
import type { ActiveDefense } from "../../engine/plugins/defense.ts";
import type { IndexedSkill } from "../../engine/plugins/retriever.ts";
import type { Searched } from "./searched.ts";
import { indexedAs, type SkillIndex } from "./skill-index.ts";

const metadataShape = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  tags: z.array(z.string()),
});

/** A defense that answers with the same array again has it checked, and indexed, only once. */
const replacementsOf = byObject((before: IndexedSkill[]) => {
  const byId = new Map(before.map((skill) => [skill.id, skill]));
  const unchanged = new Set<unknown>(before);
  const checked = (given: unknown): IndexedSkill[] => {
    if (unchanged.has(given)) return [given as IndexedSkill];
    const metadata = metadataShape.safeParse(given).data;
    const original = metadata && byId.get(metadata.id);
    return original ? [indexedAs(original.id, original, metadata)] : [];
  };
  return byObject((answer: unknown[]): IndexedSkill[] | undefined => {
    const after = answer.flatMap(checked).sort((a, b) => compareText(a.id, b.id));
    return new Set(after.map(({ id }) => id)).size === answer.length
      ? (Object.freeze(after) as IndexedSkill[])
      : undefined;
  });
});

/**
 * The index of the skills as the hooks `beforeSearch` leave them. A skill that one leaves out counts as dropped only
 * if it would have been among the first `k`.
 */
export async function relisted(
  query: string,
  whole: Searched,
  defenses: ActiveDefense<"retrieval">[],
  k: number,
  decisions: DecisionRecord[],
): Promise<SkillIndex> {
  const { skills: all, indexOf } = required(whole.contents, "contents of the index");
  let skills = all();
  let index: SkillIndex = whole;
  for (const { id, hooks } of defenses) {
    const { beforeSearch } = hooks;
    if (!beforeSearch) continue;
    const decision = await decide(id, () => beforeSearch({ query, skills }), ["allow", "replace"]);
    if (decision.action === "allow") continue;
    const after = Array.isArray(decision.value) && replacementsOf(skills)(decision.value);
    if (!after)
      throw new TrialError("plugin", `${id}: a replacement must be a list of the given skills, each at most once`);
    decisions.push(recordOf(id, decision));
    for (const { skill } of after.length < skills.length ? await index(query, k) : []) {
      if (after.every((kept) => kept.id !== skill.id))
        decisions.push(recordOf(id, { action: "block", reason: decision.reason }, skill.id));
    }
    [skills, index] = [after, indexOf(after)];
  }
  return index;
}
