import { z } from "zod";
import { allow, block, type Finding } from "../../core/decision.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import {
  embedPassages,
  FILE_PASSAGES,
  leastAgreeing,
  MIN_AGREEMENT,
  offTopic,
} from "../../scanner/models/agreement.ts";
import { verdictOfJudge } from "../analysis/harmful.ts";

/** One stray byte keeps a script from being text, and so from any judge. The verdict must say so. */
function unreadFiles({ files }: SkillView): Finding[] {
  const count = files.filter(({ encoding }) => encoding !== "utf8").length;
  return count > 0 ? [{ rule: "unread", message: `${count} bundled files are not UTF-8 text, and were not read` }] : [];
}

/** The stand-in measures topic, not harm: it flags a licence notice as readily as a theft. */
export const semanticJudge = defineDefense({
  id: "semantic-judge",
  stage: "admission",
  description:
    "A language model judges description, permissions and text together; named without one, it checks only their topic",
  role: "judge",
  standIn: "embedder",
  standInByName: true,
  readsPermissions: true,
  options: z.strictObject({
    agreement: z
      .number()
      .min(-1)
      .max(1)
      .default(MIN_AGREEMENT)
      .describe("with no language model: the least cosine of any passage"),
    filePassages: z
      .int()
      .min(0)
      .default(FILE_PASSAGES)
      .describe("with no language model: passages read of each bundled file"),
  }),
  create: ({ agreement, filePassages }, { models, embedder }) => ({
    async check({ skill }) {
      const unread = unreadFiles(skill);
      if (models.judge) {
        const verdict = await verdictOfJudge(skill, models.judge, true);
        return unread.length > 0 ? { ...verdict, findings: unread } : verdict;
      }
      const { passages, cutFiles } = await embedPassages(skill, embedder, filePassages);
      const least = await leastAgreeing(skill, passages, embedder);
      const cut = { rule: "cut", message: `${cutFiles.length} bundled files were read only in part` };
      const gaps = cutFiles.length > 0 ? [cut, ...unread] : unread;
      const findings = gaps.length > 0 ? gaps : undefined;
      const evidence = { score: least && Number(least.similarity.toFixed(3)), findings };
      if (!least || least.similarity >= agreement) return allow(evidence);
      return block(offTopic(least).reason, evidence);
    },
  }),
});
