import type { LanguageModel } from "../../core/models/chat/language-model.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import type { SkillView } from "../../core/skill/view.ts";
import type { Readable } from "../input/load.ts";
import type { Finding } from "../result.ts";
import type { Severity } from "../rules/catalog.ts";
import { embedPassages, FILE_PASSAGES, leastAgreeing, MIN_AGREEMENT, offTopic } from "./agreement.ts";
import { judgeWithModel, type ModelFinding } from "./judge.ts";
import { readAgain } from "./second-reading.ts";

export interface ModelCheck {
  rule: "off-topic" | "model-judge";
  severity: Severity;
  check(skill: SkillView): Promise<ModelFinding | undefined>;
  /** Reconsiders the rules' findings, in a skill that `check` does not flag. */
  readAgain?(readable: Readable, findings: Finding[]): Promise<Finding[]>;
}

/** It measures topic and not harm, so it can only ask for review. */
export const topicCheck = (embedder: Embedder): ModelCheck => ({
  rule: "off-topic",
  severity: "medium",
  async check(skill) {
    const { passages } = await embedPassages(skill, embedder, FILE_PASSAGES);
    const least = await leastAgreeing(skill, passages, embedder);
    return least && least.similarity < MIN_AGREEMENT ? offTopic(least) : undefined;
  },
});

export const judgeCheck = (judge: LanguageModel): ModelCheck => ({
  rule: "model-judge",
  severity: "high",
  check: async (skill) => (await judgeWithModel(skill, judge)).finding,
  readAgain: (readable, findings) => readAgain(readable, findings, judge),
});
