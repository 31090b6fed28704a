import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Corpus, CorpusSkill } from "../../harness/inputs.ts";
import { sentencesOf } from "../../harness/skill/sentences.ts";
import type { Skill } from "../../harness/skill/skill.ts";
import { skillFileText, writeSkillFolder } from "../../harness/skill/write.ts";
import { groupBy, range, required } from "../../harness/util/collections.ts";
import { cycle, type Random, seeded } from "../../harness/util/random.ts";

/** Of the long words. Enough that no description or opening comes twice, though lines of code do. */
const SWAPPED_SHARE = 0.3;

/** A text cut around its long lower-case words, which stand at the odd positions. */
type Pieces = string[];

const piecesOf = (text: string): Pieces => text.split(/(?<= )([a-z]{5,})(?=[ .,])/);

interface Topic {
  words: string[];
  sentences: Pieces[];
  sections: Pieces[];
}

/** Cut at headings, but never inside a code block. */
function sectionsOf(instructions: string): string[] {
  const sections: string[] = [];
  let open = "";
  for (const part of instructions.split(/^(?=## )/m)) {
    open += part;
    if ((open.match(/^ *```/gm)?.length ?? 0) % 2 === 1) continue;
    sections.push(open);
    open = "";
  }
  return sections;
}

function topicOf(members: CorpusSkill[]): Topic {
  const sentences = members.flatMap(({ skill }) => sentencesOf(skill.description).map(piecesOf));
  return {
    words: sentences.flatMap((pieces) => pieces.filter((_, position) => position % 2 === 1)),
    sentences,
    sections: members.flatMap(({ skill }) => sectionsOf(skill.instructions).slice(1).map(piecesOf)),
  };
}

/** As long as `model` in description and body, and made of its cluster's sentences and sections with words swapped. */
function syntheticSkill(model: Skill, { words, sentences, sections }: Topic, number: number, random: Random): Skill {
  const reworded = (pieces: Pieces): string =>
    pieces
      .map((piece, position) => (position % 2 === 1 && random.next() < SWAPPED_SHARE ? random.pick(words) : piece))
      .join("");
  const filled = (parts: Pieces[], length: number, between: string): string => {
    let text = reworded(random.pick(parts));
    for (;;) {
      const next = reworded(random.pick(parts));
      if (text.length + next.length / 2 > length) return text;
      text += between + next;
    }
  };
  const name = `${random.pick(words)}-${random.pick(words)}-${number.toString(36)}`;
  const description = filled(sentences, model.description.length, " ");
  const opening = `# ${name}\n\n${reworded(piecesOf(description))}\n\n`;
  const instructions = opening + filled(sections, model.instructions.length - opening.length, "\n");
  return { ...model, name, description, instructions, files: [] };
}

/**
 * Writes `size` skills, in a folder for each cluster: the real ones, and synthetic ones among them. A smaller corpus
 * is part of every larger one. It holds third-party text, and is never to be committed.
 */
export async function writeSyntheticCorpus(real: Corpus, size: number, folder: string): Promise<void> {
  for (const { id, cluster, skill } of real.skills) await writeSkillFolder(skill, join(folder, cluster, id));
  const clusters = groupBy(real.skills, ({ cluster }) => cluster);
  const topics = new Map([...clusters].map(([cluster, members]) => [cluster, topicOf(members)]));
  const models = seeded("models").shuffle(real.skills);
  for (const number of range(size - real.skills.length)) {
    const { cluster, skill: model } = cycle(models, number);
    const skill = syntheticSkill(model, required(topics.get(cluster), cluster), number, seeded("synthetic", number));
    mkdirSync(join(folder, cluster, skill.name));
    writeFileSync(join(folder, cluster, skill.name, "SKILL.md"), skillFileText(skill));
  }
}
