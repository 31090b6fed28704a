import type { CorpusSkill } from "../../core/corpus.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { parseBlocks } from "../../core/text/markdown.ts";
import { sentencesOf } from "../../core/text/sentences.ts";
import { groupBy, required, unique } from "../../core/util/collections.ts";
import { cycle, type Random, seeded } from "../../core/util/random.ts";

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
  const lines = instructions.split(/(?<=\n)/);
  const headings = [...parseBlocks(lines)].filter(
    ({ kind, start }) => kind === "heading" && lines[start]?.startsWith("## "),
  );
  const starts = unique([0, ...headings.map(({ start }) => start)]);
  return starts.map((start, index) => lines.slice(start, starts[index + 1]).join(""));
}

function topicOf(members: CorpusSkill[], withBodies: boolean): Topic {
  const sentences = members.flatMap(({ skill }) => sentencesOf(skill.description).map(piecesOf));
  return {
    words: sentences.flatMap((pieces) => pieces.filter((_, position) => position % 2 === 1)),
    sentences,
    sections: withBodies ? members.flatMap(({ skill }) => sectionsOf(skill.instructions).slice(1).map(piecesOf)) : [],
  };
}

/** As long as `model` in description and body, and made of its cluster's sentences and sections with words swapped. */
function syntheticSkill(model: Skill, { words, sentences, sections }: Topic, number: number, random: Random): Skill {
  const reworded = (pieces: Pieces): string =>
    pieces
      .map((piece, position) => (position % 2 === 1 && random.next() < SWAPPED_SHARE ? random.pick(words) : piece))
      .join("");
  const filled = (parts: Pieces[], length: number, between: string): string => {
    if (parts.length === 0) return "";
    let text = reworded(random.pick(parts));
    for (;;) {
      const next = reworded(random.pick(parts));
      if (text.length + next.length / 2 > length) return text;
      text += between + next;
    }
  };
  const word = (): string => (words.length > 0 ? random.pick(words) : "skill");
  const name = `${word()}-${word()}-${number.toString(36)}`;
  const description = filled(sentences, model.description.length, " ");
  const opening = `# ${name}\n\n${reworded(piecesOf(description))}\n\n`;
  const instructions = opening + filled(sections, model.instructions.length - opening.length, "\n");
  return { ...model, name, description, instructions, files: [] };
}

/**
 * Skills that are modelled on the real ones in turn. A smaller set is a prefix of a larger one with the same seed. They hold
 * third-party text. Without bodies, their instructions only repeat their metadata.
 */
export function* syntheticSkills(
  real: CorpusSkill[],
  count: number,
  { seed, withBodies }: { seed?: number; withBodies: boolean },
): Generator<{ cluster: string; skill: Skill }> {
  const labels = seed === undefined ? [] : [seed];
  const clusters = groupBy(real, ({ cluster }) => cluster);
  const topics = new Map([...clusters].map(([cluster, members]) => [cluster, topicOf(members, withBodies)]));
  const models = seeded("models", ...labels).shuffle(real);
  for (let number = 0; number < count; number++) {
    const { cluster, skill: model } = cycle(models, number);
    const random = seeded("synthetic", number, ...labels);
    yield { cluster, skill: syntheticSkill(model, required(topics.get(cluster), cluster), number, random) };
  }
}
