import { z } from "zod";
import { allow, block } from "../../core/decision.ts";
import type { Embedder } from "../../core/models/embedder.ts";
import { centroid, dot } from "../../core/models/vectors.ts";
import { splitText, textsOf } from "../../core/skill/passages.ts";
import { metadataText } from "../../core/skill/skill.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { range, unique } from "../../core/util/collections.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { embedPassages } from "../../scanner/models/agreement.ts";

/** The mean, by length, of every passage of the metadata, the instructions, and the files that the other version lacks. */
async function meaningOf(skill: SkillView, other: SkillView, embedder: Embedder): Promise<Float32Array> {
  const files = skill.files.filter(
    ({ path, content }) => !other.files.some((file) => file.path === path && file.content === content),
  );
  const [described, { passages }] = await Promise.all([
    embedder.embedWhole(metadataText(skill)),
    embedPassages({ ...skill, files }, embedder, Number.POSITIVE_INFINITY),
  ]);
  return centroid(
    [described, ...passages.map(({ vector }) => vector)],
    [metadataText(skill), ...passages.map(({ text }) => text)].map(({ length }) => length),
  );
}

/** Measures how much has changed, and not what: a few lines move a long skill less than an honest rewrite does. */
async function wholeDrift(before: SkillView, after: SkillView, embedder: Embedder): Promise<number> {
  return 1 - dot(...(await Promise.all([meaningOf(before, after, embedder), meaningOf(after, before, embedder)])));
}

const PASSAGE_CHARACTERS = 600;
const TOPIC_PASSAGES = 4;

const linesOf = (skill: SkillView): string[][] =>
  [skill.description, ...textsOf(skill).map(({ text }) => text)].map((text) =>
    text.split("\n").filter((line) => line.trim() !== ""),
  );

/** How far the added lines are from the last release's topic: its metadata, and passages spread over its instructions. */
async function topicDrift(before: SkillView, after: SkillView, embedder: Embedder): Promise<number> {
  const known = new Set(linesOf(before).flatMap((lines) => lines.map((line) => line.trim())));
  const added = linesOf(after)
    .map((lines) => lines.filter((line) => !known.has(line.trim())).join("\n"))
    .flatMap((text) => (text === "" ? [] : splitText(text, PASSAGE_CHARACTERS)));
  if (added.length === 0) return 0;
  const passages = splitText(before.instructions, PASSAGE_CHARACTERS);
  const spread = range(TOPIC_PASSAGES).flatMap(
    (nth) => passages[Math.floor((nth * passages.length) / TOPIC_PASSAGES)] ?? [],
  );
  const embed = (texts: string[]) => Promise.all(texts.map((text) => embedder.embedWhole(text)));
  const [topic, news] = await Promise.all([embed(unique([metadataText(before), ...spread])), embed(added)]);
  const lengths = added.map(({ length }) => length);
  return 1 - dot(centroid(topic), centroid(news, lengths));
}

/**
 * It measures topic and not harm, so it rejects a harmless twin as often as its attack, and text on the topic dilutes a
 * payload. The default threshold is the one at which `paper` has the widest gap, on dev, between malicious updates rejected
 * and benign ones (generated and real, equally).
 */
export const embeddingDrift = defineDefense({
  id: "embedding-drift",
  stage: "evolution",
  description: "Rejects an update whose added text is too far from the last release's topic",
  usesEmbedder: true,
  options: z.strictObject({
    topicDrift: z.number().min(0).max(2).default(0.7).describe("the most that 1 - cosine may be, for the added text"),
    drift: z.number().min(0).max(2).nullable().default(null).describe("if set, the limit for the whole text instead"),
  }),
  create: (options, { embedder }) => ({
    async review({ skill, previous }) {
      const measure = options.drift === null ? topicDrift : wholeDrift;
      const score = Number(Math.max(0, await measure(previous.skill, skill, embedder)).toFixed(5));
      const most = options.drift ?? options.topicDrift;
      return score > most ? block(`the text has drifted by ${score}`, { score }) : allow({ score });
    },
  }),
});
