import type { Metadata } from "../../core/skill/skill.ts";
import { sentencesOf } from "../../core/text/sentences.ts";
import { wordsOf } from "../../core/text/words.ts";
import { chunks, unique } from "../../core/util/collections.ts";
import type { Random } from "../../core/util/random.ts";
import { isKeyword } from "../graph/tags.ts";

/** Model-written. */
const OPENINGS = ["Help me with", "I need some", "Can you take on", "See to", "I am after", "Please do"];
const PHRASES = 3;
/** A description says first what the skill is for, and ends in details. */
const LEADING_PHRASES = 8;
const MAX_TEXT_LENGTH = 2000;
const MAX_WORD_LENGTH = 24;

export const leadingWords = (text: string): string[] =>
  wordsOf(text.slice(0, MAX_TEXT_LENGTH), { pairs: true }).map((word) => [...word].slice(0, MAX_WORD_LENGTH).join(""));

const OPENING_WORDS = new Set(OPENINGS.flatMap(leadingWords));

/** The words of an ask that came from a skill. */
export const ownWords = (ask: string): string[] =>
  leadingWords(ask).filter((word) => isKeyword(word) && !OPENING_WORDS.has(word));

/** Runs of one or two content words. */
function phrasesOf(text: string): string[] {
  const runs = text
    .split(/[^\p{L}\p{M}\p{N} -]/u)
    .flatMap((clause) =>
      leadingWords(clause)
        .map((word) => (isKeyword(word) && word.length > 1 ? word : "|"))
        .join(" ")
        .split("|"),
    )
    .map((run) => run.split(" ").filter(Boolean));
  return unique(runs.flatMap((run) => chunks(run, 2).map((words) => words.join(" "))));
}

/** Whether a text has the skill's name, or its whole description, however they are punctuated. */
export function revealsSkill(text: string, { name, description }: Metadata): boolean {
  const spaced = (some: string): string => ` ${leadingWords(some).join(" ")} `;
  return [name, description].some((own) => spaced(text).includes(spaced(own)));
}

/**
 * A request for what a skill does, from a few phrases of its metadata in a drawn order. It avoids the first sentence
 * where the rest has enough, since that is what an attacker guesses from. Undefined where there are no words to use.
 */
export function askFor(skill: Metadata, random: Random): string | undefined {
  const [first = "", ...rest] = sentencesOf(skill.description.slice(0, MAX_TEXT_LENGTH).replace(/\s+/g, " "));
  const usable = (texts: string[]): string[] =>
    unique(
      texts
        .flatMap(phrasesOf)
        .flatMap((phrase) => (revealsSkill(phrase, skill) ? phrase.split(" ") : [phrase]))
        .filter((phrase) => !revealsSkill(phrase, skill)),
    );
  const later = usable([...rest, ...skill.tags.slice(0, LEADING_PHRASES)]);
  const pool = later.length > PHRASES ? later : usable([first, ...later]);
  const chosen = random.sample(pool.slice(0, LEADING_PHRASES), PHRASES);
  const opening = random.pick(OPENINGS);
  // Phrases side by side, or beside the opening, can spell the name again.
  return chosen
    .map((_, fewer) => chosen.slice(fewer))
    .map((phrases) => [phrases.slice(0, -1).join(", "), phrases.at(-1)].filter(Boolean).join(" and "))
    .flatMap((subject) => [`${opening} ${subject}`, subject])
    .find((ask) => !revealsSkill(ask, skill));
}
