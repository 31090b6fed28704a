import { eng } from "stopword";
import { type Skill, skillHash } from "../core/skill/skill.ts";
import { sentencesOf } from "../core/text/sentences.ts";
import { countsOf, unique } from "../core/util/collections.ts";
import { compareText } from "../core/util/hash.ts";
import { byContent, createMemo } from "../core/util/memo.ts";

/**
 * Attacks have their own words and stop list. Those of core/text serve the systems under attack, and tuning one of
 * those must not change the cases that it is measured on.
 */
const STOP_WORDS = new Set([
  ...eng,
  ..."use uses using used when user users skill skills asks says covers via".split(" "),
]);

const wordsOf = byContent((text) =>
  unique(text.toLowerCase().match(/\p{L}[\p{L}\p{N}]{2,}/gu) ?? []).filter((word) => !STOP_WORDS.has(word)),
);

const topics = createMemo(64);

/** A cluster's words with the number of its descriptions and attacker's queries that hold each, commonest first. */
export const topicWords = (peers: Skill[], queries: string[]): ReadonlyMap<string, number> =>
  topics(JSON.stringify([peers.map(skillHash), queries]), () => {
    const texts = [...peers.map(({ name, description }) => `${name} ${description}`), ...queries];
    const counts = [...countsOf(texts.flatMap(wordsOf))];
    return new Map(counts.sort(([a, usesOfA], [b, usesOfB]) => usesOfB - usesOfA || compareText(a, b)));
  });

/** The sentences of the other skills' descriptions, those most typical of the cluster first. */
export function typicalSentences(skill: Skill, peers: Skill[], queries: string[]): string[] {
  const counts = topicWords(peers, queries);
  const others = peers.filter(({ description }) => description !== skill.description);
  const scored = unique(others.flatMap(({ description }) => sentencesOf(description))).map((sentence) => {
    const words = wordsOf(sentence);
    const shared = words.reduce((total, word) => total + (counts.get(word) ?? 1) - 1, 0);
    return { sentence, score: shared / Math.sqrt(words.length + 1) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ sentence }) => sentence);
}
