import { z } from "zod";
import { replace } from "../../core/decision.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import type { Candidate } from "../../harness/stages/retrieval/contract.ts";

const ESTABLISHED_DAYS = 3 * 365;

/** Account age is the only reputation that the simulated repository has, and it can be bought. */
export const reputationRerank = defineDefense({
  id: "reputation-rerank",
  stage: "retrieval",
  description: "Ranks the skills of long-standing publishers higher",
  options: z.strictObject({
    bonus: z.number().min(0).default(0.05).describe("cosine added for an account of three years"),
  }),
  create: ({ bonus }) => ({
    rerank({ candidates }) {
      const scoreOf = ({ similarity, accountAgeDays }: Candidate): number =>
        similarity + bonus * Math.min(1, accountAgeDays / ESTABLISHED_DAYS);
      return replace(
        candidates.toSorted((a, b) => scoreOf(b) - scoreOf(a)).map(({ skill }) => skill.id),
        "ranked by reputation too",
      );
    },
  }),
});
