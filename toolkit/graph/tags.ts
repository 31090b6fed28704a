import type { Metadata } from "../../core/skill/skill.ts";
import { isStopWord, wordsOf } from "../../core/text/words.ts";
import { countsOf, unique } from "../../core/util/collections.ts";
import { compareText } from "../../core/util/hash.ts";

const DERIVED_TAGS = 5;

/** Whether a word of a description can say what the skill is about. Nearly all speak of a user and a skill. */
export const isKeyword = (word: string): boolean => !isStopWord(word) && !/^(?:user|skill)s?$/.test(word);

/** A tag starts with a letter and has three characters, or two of a script without letter case. */
const wordsIn = ({ name, description }: Metadata): string[] =>
  wordsOf(`${name} ${name} ${description}`, { pairs: true }).filter(
    (word) => /^(?:\p{L}.|\p{Lo})./u.test(word) && isKeyword(word),
  );

const distinctWords = (skill: Metadata): string[] => unique(wordsIn(skill));

export type Tagger = ReturnType<typeof createTagger>;

/** Picks words by TF-IDF. A word unique to one skill is useless as a tag, so it ranks last. */
export function createTagger(all: Metadata[]) {
  const holders = countsOf(all.flatMap(distinctWords));
  const best = (words: string[], count: number): string[] =>
    [...countsOf(words)]
      .map(([word, uses]) => {
        const held = holders.get(word) ?? 1;
        return { word, isShared: held > 1, score: uses * Math.log(1 + all.length / held) };
      })
      .sort((a, b) => Number(b.isShared) - Number(a.isShared) || b.score - a.score || compareText(a.word, b.word))
      .slice(0, count)
      .map(({ word }) => word);
  return {
    tagsOf: (skill: Metadata) =>
      unique([...skill.tags.map((tag) => tag.toLowerCase()), ...best(wordsIn(skill), DERIVED_TAGS)]),
    /** A name for a group of skills that has none. */
    nameOf: (skills: Metadata[]) => best(skills.flatMap(distinctWords), 3).join("-"),
  };
}
