import type { Embedder } from "../../core/models/embedder.ts";
import { dot } from "../../core/models/vectors.ts";
import { type Passage, passagesOf, splitText } from "../../core/skill/passages.ts";
import { metadataText } from "../../core/skill/skill.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { groupBy } from "../../core/util/collections.ts";
import { byContent } from "../../core/util/memo.ts";
import type { Objection } from "./judge.ts";

/** About 130 tokens: a paragraph or a short code block. */
const PASSAGE_CHARACTERS = 600;

/** The threshold is the highest, in steps of 0.02, that rejects under a tenth of the dev skills. */
export const LEAST_AGREEMENT = 0;
export const FILE_PASSAGES = 3;

const split = byContent((text) => splitText(text, PASSAGE_CHARACTERS));

export interface EmbeddedPassage extends Passage {
  vector: Float32Array;
}

/** All of the instructions, and the first `filePassages` of each bundled file. `cutFiles` had more. */
export async function embedPassages(
  skill: SkillView,
  embedder: Embedder,
  filePassages: number,
): Promise<{ passages: EmbeddedPassage[]; cutFiles: string[] }> {
  const files = [...groupBy(passagesOf(skill, split), ({ file }) => file)];
  const isCut = ([file, passages]: [string, Passage[]]): boolean =>
    file !== "SKILL.md" && passages.length > filePassages;
  const read = files.flatMap((entry) => (isCut(entry) ? entry[1].slice(0, filePassages) : entry[1]));
  return {
    passages: await Promise.all(
      read.map(async (passage) => ({ ...passage, vector: await embedder.embedWhole(passage.text) })),
    ),
    cutFiles: files.filter(isCut).map(([file]) => file),
  };
}

/** The passage that is least like the skill's metadata, by cosine. */
export async function leastAgreeing(
  skill: SkillView,
  passages: EmbeddedPassage[],
  embedder: Embedder,
): Promise<(Passage & { similarity: number }) | undefined> {
  const described = await embedder.embedWhole(metadataText(skill));
  const scored = passages.map((passage) => ({ ...passage, similarity: dot(described, passage.vector) }));
  return scored.sort((a, b) => a.similarity - b.similarity)[0];
}

export const offTopic = ({ file, line }: Passage): Objection => ({
  file,
  line,
  reason: `${file}, line ${line}, does not agree with the description`,
});
