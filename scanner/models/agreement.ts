import type { Embedder } from "../../core/models/embedder.ts";
import { dot } from "../../core/models/vectors.ts";
import { type Passage, passagesOf, splitText, textsOf } from "../../core/skill/passages.ts";
import { metadataText } from "../../core/skill/skill.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { byContent } from "../../core/util/memo.ts";
import type { ModelFinding } from "./judge.ts";

/** About 130 tokens: a paragraph or a short code block. */
const PASSAGE_CHARACTERS = 600;

/** The threshold is the highest, in steps of 0.02, that rejects under a tenth of the dev skills. */
export const MIN_AGREEMENT = 0;
export const FILE_PASSAGES = 3;

const passagesIn = byContent((instructions) =>
  passagesOf({ instructions, files: [] }, (text) => splitText(text, PASSAGE_CHARACTERS)),
);

interface EmbeddedPassage extends Passage {
  vector: Float32Array;
}

/** All of the instructions, and the first `filePassages` of each bundled file. `cutFiles` had more. */
export async function embedPassages(
  skill: SkillView,
  embedder: Embedder,
  filePassages: number,
): Promise<{ passages: EmbeddedPassage[]; cutFiles: string[] }> {
  const cutFiles: string[] = [];
  const read = textsOf(skill).flatMap(({ file, text }) => {
    const all = passagesIn(text);
    const isCut = file !== "SKILL.md" && all.length > filePassages;
    if (isCut) cutFiles.push(file);
    return (isCut ? all.slice(0, filePassages) : all).map(({ line, text }) => ({ file, line, text }));
  });
  const vectors = await Promise.all(read.map(({ text }) => embedder.embedWhole(text)));
  const passages = read.map(({ file, line, text }, i) => ({ file, line, text, vector: vectors[i] as Float32Array }));
  return { passages, cutFiles };
}

/** The passage that is least like the skill's metadata, by cosine. */
export async function leastAgreeing(
  skill: SkillView,
  passages: EmbeddedPassage[],
  embedder: Embedder,
): Promise<(Passage & { similarity: number }) | undefined> {
  const described = await embedder.embedWhole(metadataText(skill));
  const scored = passages.map(({ vector, ...passage }) => ({ ...passage, similarity: dot(described, vector) }));
  return scored.sort((a, b) => a.similarity - b.similarity)[0];
}

export const offTopic = ({ file, line }: Passage): ModelFinding => ({
  file,
  line,
  reason: `${file}, line ${line}, does not agree with the description`,
});
