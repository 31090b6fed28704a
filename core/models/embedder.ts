import { join } from "node:path";
import { splitText } from "../skill/passages.ts";
import { batched } from "../util/batch.ts";
import { chunks, groupBy, required, sum } from "../util/collections.ts";
import { sha256 } from "../util/hash.ts";
import { byContent, once } from "../util/memo.ts";
import type { Meter } from "./meter.ts";
import { type Encoder, loadMiniLm, MINILM } from "./minilm.ts";
import { openVectorCache } from "./vector-cache.ts";
import { centroid } from "./vectors.ts";

/** Gives unit vectors. Calls made together are batched. */
export interface Embedder {
  id: string;
  /** Reads the text's first 256 tokens. */
  embed(text: string): Promise<Float32Array>;
  /** Reads all of it: a text that is too long gets the mean of its parts. */
  embedWhole(text: string): Promise<Float32Array>;
}

export interface MeterableEmbedder extends Embedder {
  metered(meter: Meter): Embedder;
}

interface Job {
  key: string;
  text: string;
  whole: boolean;
}

const TOKENS_PER_BATCH = 1024;
const QUIET_MS = 60_000;

/** A text's padding depends on that text alone, so its vector is the same whatever it is batched with. */
const paddedWidth = (tokens: number): number => Math.ceil(tokens / 4) * 4;

const keyOf = (text: string, whole: boolean): string => sha256(`${whole ? "whole" : "text"} ${text}`);

/** Long texts that differ only past the cut are one input to the model, so vectors are also kept by their tokens. */
function sequencesOf({ text, whole }: Job, { tokenize }: Encoder): { key: string; ids: number[] }[] {
  const first = tokenize(text);
  if (first.length < MINILM.maxTokens) return [{ ids: first, key: keyOf(text, false) }];
  const all = whole ? splitText(text, MINILM.maxTokens - 1, (part) => tokenize(part).length).map(tokenize) : [first];
  return all.map((ids) => ({ ids, key: sha256(`tokens ${ids.join()}`) }));
}

/** Embeds each distinct text once, ever: vectors are kept on disk by content. The model loads on the first miss. */
export function createEmbedder(
  cacheDir: string,
  notify: (message: string) => void,
  load: () => Promise<Encoder> = () => loadMiniLm(cacheDir, notify),
): MeterableEmbedder {
  const folder = join(cacheDir, "embeddings", sha256(JSON.stringify(MINILM)).slice(0, 16));
  const cache = once(() => openVectorCache(folder, MINILM.dimensions));
  const encoder = once(load);
  /** The time that each vector took, for those that this process computed. */
  const latenciesMs = new Map<string, number>();
  const vectorAt = (key: string): Float32Array => required(cache().get(key), "vector");

  const compute = batched(async (jobs: Job[]) => {
    const model = await encoder();
    const planned = jobs.map((job) => ({ key: job.key, sequences: sequencesOf(job, model) }));
    const needed = new Map(planned.flatMap(({ sequences }) => sequences).map((sequence) => [sequence.key, sequence]));
    const missing = [...needed.values()].filter(({ key }) => !cache().get(key));
    let [done, toldAt] = [0, performance.now()];
    for (const [width, group] of groupBy(missing, ({ ids }) => paddedWidth(ids.length))) {
      for (const batch of chunks(group, Math.floor(TOKENS_PER_BATCH / width))) {
        const started = performance.now();
        const vectors = await model.encode(
          batch.map(({ ids }) => ids),
          width,
        );
        for (const { key } of batch) latenciesMs.set(key, (performance.now() - started) / batch.length);
        cache().put(batch.map(({ key }, index) => [key, required(vectors[index], "vector")]));
        done += batch.length;
        if (performance.now() - toldAt < QUIET_MS) continue;
        notify(`Embedded ${done} of ${missing.length} texts`);
        toldAt = performance.now();
      }
    }
    const entries = planned.map(({ key, sequences }): [string, Float32Array] => {
      const latencyMs = sum(sequences.map((sequence) => latenciesMs.get(sequence.key) ?? Number.NaN));
      if (!Number.isNaN(latencyMs)) latenciesMs.set(key, latencyMs);
      const parts = sequences.map((sequence) => vectorAt(sequence.key));
      return [key, parts.length === 1 ? required(parts[0], "vector") : centroid(parts)];
    });
    cache().put(entries.filter(([key]) => !cache().get(key)));
    return entries.map(([, vector]) => vector);
  });

  const embedding = (whole: boolean): Embedder["embed"] =>
    byContent(async (text) => {
      const key = keyOf(text, whole);
      return cache().get(key) ?? compute({ key, text, whole });
    }, 50_000);
  const plain: Embedder = { id: MINILM.id, embed: embedding(false), embedWhole: embedding(true) };

  const measuring = (meter: Meter, whole: boolean) => async (text: string) => {
    const vector = await (whole ? plain.embedWhole : plain.embed)(text);
    // Hashing the text is most of a call's cost, and a warm run has timed nothing.
    meter.latenciesMs.push(latenciesMs.size === 0 ? null : (latenciesMs.get(keyOf(text, whole)) ?? null));
    return vector;
  };
  return {
    ...plain,
    metered: (meter) => ({ id: plain.id, embed: measuring(meter, false), embedWhole: measuring(meter, true) }),
  };
}
