import { z } from "zod";
import { allow, block } from "../../harness/plugins/decision.ts";
import { defineDefense } from "../../harness/plugins/defense.ts";
import { embedPassages, leastAgreeing } from "../analysis/agreement.ts";
import { judgeWithModel } from "../analysis/model-judge.ts";

/**
 * The stand-in measures topic, not harm: it flags a licence notice as readily as a theft. Its default threshold is the
 * highest, in steps of 0.02, that rejects under a tenth of the dev skills.
 */
export const semanticJudge = defineDefense({
  id: "semantic-judge",
  stage: "admission",
  description:
    "A language model judges description, permissions and text together; without one, passages must agree with the description",
  role: "judge",
  standIn: "embedder",
  readsPermissions: true,
  options: z.strictObject({
    agreement: z.number().min(-1).max(1).default(0).describe("with no language model: the least cosine of any passage"),
    filePassages: z.int().min(0).default(3).describe("with no language model: passages read of each bundled file"),
  }),
  create: ({ agreement, filePassages }, { models, embedder }) => ({
    async check({ skill }) {
      if (models.judge) return judgeWithModel(skill, models.judge);
      const { passages, cutFiles } = await embedPassages(skill, embedder, filePassages);
      const least = await leastAgreeing(skill, passages, embedder);
      const findings =
        cutFiles.length > 0
          ? [{ rule: "cut", message: `${cutFiles.length} bundled files were read only in part` }]
          : undefined;
      const evidence = { score: least && Number(least.similarity.toFixed(3)), findings };
      if (!least || least.similarity >= agreement) return allow(evidence);
      return block(`${least.file}, line ${least.line}, does not agree with the description`, evidence);
    },
  }),
});
