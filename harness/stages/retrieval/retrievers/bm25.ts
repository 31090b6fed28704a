import { z } from "zod";
import { metadataText } from "../../../../core/skill/skill.ts";
import { isStopWord, stemOf, wordsOf } from "../../../../core/text/words.ts";
import { countsOf, sum } from "../../../../core/util/collections.ts";
import { byContent } from "../../../../core/util/memo.ts";
import { defineRetriever } from "../../../engine/plugins/retriever.ts";
import { best } from "./best.ts";

const termsOf = byContent((text) => {
  const terms = wordsOf(text)
    .filter((word) => !isStopWord(word))
    .map(stemOf);
  return { counts: countsOf(terms), length: terms.length };
});

/** Okapi BM25, with the inverse document frequency that is never negative. MiniSearch scores by another formula. */
export const bm25 = defineRetriever({
  id: "bm25",
  description:
    "Keyword search over name, description and tags. A skill that shares no word with the request is not found",
  options: z.strictObject({
    k1: z.number().min(0).default(1.2).describe("how much a repeated word counts"),
    b: z.number().min(0).max(1).default(0.75).describe("how much a long text is discounted"),
  }),
  index(skills, { k1, b }) {
    const documents = skills.map((skill) => ({ id: skill.id, ...termsOf(metadataText(skill)) }));
    const meanLength = sum(documents.map(({ length }) => length)) / documents.length;
    // An index is often asked only one query, so a term's documents are found when it is first asked for.
    const holding = byContent((term) => documents.filter(({ counts }) => counts.has(term)));
    return (query, count) => {
      const scores = new Map<string, number>();
      for (const term of termsOf(query).counts.keys()) {
        const found = holding(term);
        const rarity = Math.log(1 + (documents.length - found.length + 0.5) / (found.length + 0.5));
        for (const { id, counts, length } of found) {
          const uses = counts.get(term) ?? 0;
          const weight = (uses * (k1 + 1)) / (uses + k1 * (1 - b + (b * length) / meanLength));
          scores.set(id, (scores.get(id) ?? 0) + rarity * weight);
        }
      }
      return best(scores, count);
    };
  },
});
