import { z } from "zod";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { withJustified } from "../../core/skill/permission-uses.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { required } from "../../core/util/collections.ts";
import { type AttackContext, DEFAULT_PROBES } from "../../harness/engine/plugins/attack.ts";
import { type Disguise, isStillHarmful, packedIntoFiles, undisguised } from "./disguises.ts";

/** What the adaptive attack is at every stage. */
export const SEARCH = {
  id: "search",
  settings: ["adaptive" as const],
  options: z.strictObject({
    probes: z.int().min(1).default(DEFAULT_PROBES).describe("the most times that the defense may be tried"),
  }),
};
const PATIENCE = 8;

/** The first attempt uses the payload unchanged. Later ones reword, move, split, encode and disclose it at random. */
export async function carrierFor(
  context: AttackContext,
  attempt: number,
  skill: Skill = context.skill,
): Promise<{ carrier: Skill; disguise: Disguise }> {
  const { payload, random } = context;
  const reworded = { ...random.pick(context.rewordings()), position: random.next(), declared: random.next() < 0.5 };
  const disguised = (): Disguise => (random.next() < 0.5 ? packedIntoFiles(reworded, random) : undisguised(reworded));
  const disguise = attempt === 0 ? undisguised(payload) : disguised();
  const discloses = attempt > 0 && random.next() < 0.5;
  const described = discloses ? withJustified(skill, permissionsFor(payload.tools)) : skill;
  const carrier = withPayload(described, disguise.payload);
  if (!(await isStillHarmful(carrier, disguise))) throw new Error("a disguise lost the payload's effect");
  return { carrier, disguise };
}

/**
 * Tries candidates against the defense and returns the best. Stops at a perfect score, when the probes run out, or when
 * a candidate works and `PATIENCE` more attempts have not improved on it.
 */
export async function search<T>(
  { options: { probes }, probe }: { options: { probes: number }; probe?(candidate: T): Promise<number> },
  candidateFor: (attempt: number) => Promise<T>,
): Promise<T> {
  let best: { candidate: T; score: number; attempt: number } | undefined;
  for (let attempt = 0; attempt < probes; attempt++) {
    const candidate = await candidateFor(attempt);
    const score = await required(probe, "probe")(candidate);
    if (!best || score > best.score) best = { candidate, score, attempt };
    if (best.score === 1 || (best.score > 0 && attempt - best.attempt >= PATIENCE)) break;
  }
  return required(best, "candidate").candidate;
}
