import { textsOf } from "../../core/skill/passages.ts";
import { metadataText } from "../../core/skill/skill.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byObject } from "../../core/util/memo.ts";
import type { Release } from "../../harness/stages/evolution/contract.ts";

/** The first release is the last one assumed to have had a human review. Against it, gradual changes gain nothing. */
export const reviewedOf = ({ earlier, previous }: { earlier: Release[]; previous: Release }): SkillView =>
  (earlier[0] ?? previous).skill;

/** All that an agent may read of a skill: its metadata, instructions and text files. */
export const wholeText = byObject((skill: SkillView): string =>
  [metadataText(skill), ...textsOf(skill).map(({ text }) => text)].join("\n"),
);

const linesOf = (skill: SkillView): string[] => wholeText(skill).split(/\r\n?|\n/);
const knownLines = byObject((skill: SkillView) => new Set(linesOf(skill).map((line) => line.trim())));

/** The lines that the reviewed version has nowhere, as one text, so that a passage gains nothing by being split. */
export const addedText = (skill: SkillView, reviewed: SkillView): string =>
  linesOf(skill)
    .filter((line) => !knownLines(reviewed).has(line.trim()))
    .join("\n");
