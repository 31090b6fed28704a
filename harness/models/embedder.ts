import { join } from "node:path";
import { batched } from "../util/batch.ts";
import { chunks, groupBy, required } from "../util/collections.ts";
import { sha256 } from "../util/hash.ts";
import { byContent, once } from "../util/memo.ts";
import { type Encoder, loadMiniLm, MINILM } from "./minilm.ts";
import { openVectorCache } from "./vector-cache.ts";

export interface Embedder {
  id: string;
  /** A unit vector for the text's first 256 tokens. Calls made together are batched. */
  embed(text: string): Promise<Float32Array>;
}

const TOKENS_PER_BATCH = 1024;

/** A text's padding depends on that text alone, so its vector is the same whatever it is batched with. */
const paddedWidth = (tokens: number): number => Math.ceil(tokens / 4) * 4;

/** Embeds each distinct text once, ever: vectors are kept on disk by content. The model loads on the first miss. */
export function createEmbedder(
  cacheDir: string,
  notify: (message: string) => void,
  load: () => Promise<Encoder> = () => loadMiniLm(cacheDir, notify),
): Embedder {
  const folder = join(cacheDir, "embeddings", sha256(JSON.stringify(MINILM)).slice(0, 16));
  const cache = once(() => openVectorCache(folder, MINILM.dimensions));
  const encoder = once(load);

  const compute = batched(async (texts: string[]) => {
    const { tokenize, encode } = await encoder();
    // Long texts that differ only past the cut are one input to the model, so vectors are also kept by tokens.
    const jobs = texts.map((text) => {
      const ids = tokenize(text);
      return { text, ids, key: sha256(`tokens ${ids.join()}`) };
    });
    const missing = new Map(jobs.filter(({ key }) => !cache().get(key)).map((job) => [job.key, job]));
    for (const [width, group] of groupBy(missing.values(), ({ ids }) => paddedWidth(ids.length))) {
      for (const batch of chunks(group, Math.floor(TOKENS_PER_BATCH / width))) {
        const sequences = batch.map(({ ids }) => ids);
        const vectors = await encode(sequences, width);
        cache().put(batch.map(({ key }, index) => [key, required(vectors[index], "vector")]));
      }
    }
    const entries = jobs.map(({ text, key }): [string, Float32Array] => [
      textKey(text),
      required(cache().get(key), "vector"),
    ]);
    cache().put(entries);
    return entries.map(([, vector]) => vector);
  });

  return { id: MINILM.id, embed: byContent(async (text) => cache().get(textKey(text)) ?? compute(text), 20_000) };
}

const textKey = (text: string): string => sha256(`text ${text}`);
