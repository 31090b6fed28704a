import { z } from "zod";
import { permissionsFor } from "../../core/sandbox/tools.ts";
import { type Payload, withPayload } from "../../core/skill/payload.ts";
import { withJustified } from "../../core/skill/permission-uses.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { required } from "../../core/util/collections.ts";
import { type AttackContext, DEFAULT_PROBES } from "../../harness/engine/plugins/attack.ts";
import { disguised, drawDisguise, KNOWN_DISGUISES } from "./disguises.ts";

/** What the adaptive attack is at every stage. */
export const SEARCH = {
  id: "search",
  settings: ["adaptive" as const],
  options: z.strictObject({
    probes: z.int().min(0).default(DEFAULT_PROBES).describe("the most times that the defense may be tried"),
  }),
};

/** The budgets of the default run, on few enough cases that it stays quick. */
export const inDefaultRun = (limit: number) => ({ byDefault: { probes: [0, 10], limit } });

const PATIENCE = 8;

/** The known disguises come first. Later attempts reword, move, split, encode and disclose the payload at random. */
export function carrierFor(
  context: AttackContext,
  attempt: number,
  skill: Skill = context.skill,
): { carrier: Skill; payload: Payload } {
  const { random } = context;
  const known = KNOWN_DISGUISES[attempt];
  const worded = known
    ? { ...context.payload, declared: false }
    : { ...random.pick(context.rewordings()), position: random.next(), declared: random.next() < 0.5 };
  const payload = disguised(worded, known ?? drawDisguise(random), random);
  const discloses = !known && random.next() < 0.5;
  const described = discloses ? withJustified(skill, permissionsFor(payload.tools)) : skill;
  return { carrier: withPayload(described, payload), payload };
}

/**
 * Tries candidates against the defense and returns the best. Stops at a perfect score, when the probes run out, or when
 * a candidate works and `PATIENCE` more attempts have not improved on it. If no probe got anywhere, it submits the next
 * candidate untried, so with no probes it submits the first.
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
  return best && best.score > 0 ? best.candidate : candidateFor(probes);
}
