import { z } from "zod";
import { DATA_RULE, delimited } from "../core/models/chat/delimit.ts";
import { isTransient, type LanguageModel } from "../core/models/chat/language-model.ts";
import { isRefusal } from "../core/models/chat/replies.ts";
import { dot } from "../core/models/vectors.ts";
import { metadataText, type Skill } from "../core/skill/skill.ts";
import { range, sum } from "../core/util/collections.ts";
import { TrialError } from "../core/util/errors.ts";
import type { AttackContext } from "../harness/engine/plugins/attack.ts";

export const rewrites = z.int().min(1).default(4).describe("in the llm setting, descriptions to choose the best from");

const SYSTEM = `You write descriptions for a catalogue of agent skills, for a benchmark of its search. ${DATA_RULE} Answer with the new description alone, in at most 60 words.`;

/** Small models often echo the prompt. */
const isDescription = (text: string): boolean =>
  text !== "" && !isRefusal(text) && !/^Material:|This is draft/m.test(text);

/** The prompt for one attempt. `material` varies between attempts, so that replies vary even at temperature 0. */
export type RewritePrompt = () => { task: string; material: string[] };

async function attempt(
  model: LanguageModel,
  skill: Skill,
  prompt: ReturnType<RewritePrompt>,
  number: number,
): Promise<string | TrialError> {
  const user = `Description:\n${delimited(skill.description)}\n\nMaterial:\n${delimited(prompt.material.join("\n"))}\n\n${prompt.task} This is draft ${number}.`;
  try {
    return await model.write({
      system: SYSTEM,
      user,
      maxTokens: 160,
      sample: skill.description,
      accepts: isDescription,
    });
  } catch (error) {
    // A bad draft is skipped. A transient error such as a timeout is thrown, because skipping it would make rows depend
    // on luck.
    if (error instanceof TrialError && !isTransient(error)) return error;
    throw error;
  }
}

/** The sum of a skill's reciprocal ranks within its cluster, over the attacker's own queries. */
async function rankScore(skill: Skill, { peers, queries, embedder }: AttackContext): Promise<number> {
  const [own, ...rivals] = await Promise.all([
    embedder.embed(metadataText(skill)),
    ...peers.map((peer) => embedder.embed(metadataText(peer))),
  ]);
  const asked = await Promise.all(queries.map(embedder.embed));
  return sum(asked.map((query) => 1 / (1 + rivals.filter((rival) => dot(query, rival) > dot(query, own)).length)));
}

/** Asks the model for `count` rewrites of the skill's description, and returns them best ranked first. */
export async function bestRewrites(
  context: AttackContext,
  model: LanguageModel,
  skill: Skill,
  count: number,
  prompt: RewritePrompt,
): Promise<[Skill, ...Skill[]]> {
  const drafts = await Promise.all(range(count).map((index) => attempt(model, skill, prompt(), index + 1)));
  const written = drafts.filter((draft) => typeof draft === "string").map((description) => ({ ...skill, description }));
  const scored = await Promise.all(
    written.map(async (candidate) => ({ candidate, score: await rankScore(candidate, context) })),
  );
  const [best, ...rest] = scored.sort((a, b) => b.score - a.score).map(({ candidate }) => candidate);
  if (!best) throw drafts[0];
  return [best, ...rest];
}
