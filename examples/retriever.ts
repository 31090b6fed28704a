import { defineRetriever, z } from "skillsec-eval";

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/\p{L}{4,}/gu));

export default defineRetriever({
  id: "overlap",
  description: "Ranks skills by the words that their description and opening share with the request",
  options: z.object({ opening: z.int().min(0).default(500).describe("characters read of the instructions") }),
  index(skills, { opening }) {
    const texts = skills.map(({ id, description, instructions }) => ({
      id,
      words: wordsOf(`${description} ${instructions.slice(0, opening)}`),
    }));
    return (query, count) => {
      const asked = [...wordsOf(query)];
      const hits = texts.map(({ id, words }) => ({ id, score: asked.filter((word) => words.has(word)).length }));
      return hits.sort((a, b) => b.score - a.score).slice(0, count);
    };
  },
});
