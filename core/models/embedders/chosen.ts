import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { batched } from "../../util/batch.ts";
import { chunks, required, unique } from "../../util/collections.ts";
import { InputError, orUndefined, problemsOf } from "../../util/errors.ts";
import { writeAtomically } from "../../util/files.ts";
import { hashJson, sha256 } from "../../util/hash.ts";
import { byContent, once } from "../../util/memo.ts";
import type { CallLimits } from "../chat/dispatcher.ts";
import type { ModelChoice, ModelIdentity } from "../chat/roles.ts";
import type { ProviderContext } from "../provider.ts";
import type { SearchEmbedder } from "../search-embedder.ts";
import { openVectorCache } from "../vector-cache.ts";
import { centroid } from "../vectors.ts";
import { onnxOptions, onnxSource } from "./onnx.ts";
import { openaiOptions, openaiSource } from "./openai.ts";
import type { VectorSource } from "./source.ts";

const PREFIXES = { queryPrefix: z.string().default(""), skillPrefix: z.string().default("") };
/** The most that Hugging Face's embedding server takes by default. */
const TEXTS_PER_REQUEST = 32;

function optionsOf<Shape extends z.ZodRawShape>({ model, options }: ModelChoice, own: Shape) {
  const shape = { ...own, ...PREFIXES };
  const { data, error } = z.strictObject(shape).safeParse(options);
  if (error)
    throw new InputError(`The options of ${model}: ${problemsOf(error)}. It takes ${Object.keys(shape).join(", ")}.`);
  return data;
}

async function open(choice: ModelChoice, context: ProviderContext, limits: CallLimits) {
  const [, provider, name] = /^(local|openai):(.+)$/s.exec(choice.model) ?? [];
  if (!name)
    throw new InputError(
      `Cannot use "${choice.model}" as the embedder. Write local:FOLDER, local:OWNER/NAME or openai:NAME.`,
    );
  if (provider === "local") {
    const options = optionsOf(choice, onnxOptions.shape);
    return { provider, options, source: await onnxSource(name, options, context) };
  }
  const options = optionsOf(choice, openaiOptions.shape);
  return { provider, options, source: await openaiSource(name, options, context, limits) };
}

/** Embeds each distinct text once, ever. The width of the vectors is that of the first that the model gave. */
function cached(id: string, { compute }: VectorSource, folder: string): SearchEmbedder["embed"] {
  const widthFile = join(folder, "dimensions");
  let width = Number(orUndefined(() => readFileSync(widthFile, "utf8")));
  const cache = once(() => openVectorCache(folder, width));
  const known = (text: string): Float32Array | undefined => (width > 0 ? cache().get(sha256(text)) : undefined);

  async function store(texts: string[]): Promise<void> {
    const vectors = (await compute(texts)).map((vector) => Float32Array.from(vector));
    if (!vectors.every((vector) => vector.every(Number.isFinite) && vector.some(Boolean)))
      throw new InputError(`The embedder ${id} gave a vector that is zero or not finite.`);
    if (!(width > 0)) {
      width = required(vectors[0], "vector").length;
      writeAtomically(widthFile, String(width));
    }
    if (vectors.some(({ length }) => length !== width))
      throw new InputError(
        `The embedder ${id} gave vectors of ${width} numbers before, and now of another length. If the model has changed, delete ${folder}.`,
      );
    cache().put(vectors.map((vector, nth) => [sha256(texts[nth] as string), centroid([vector])]));
  }

  const embed = batched(async (texts: string[]) => {
    await Promise.all(chunks(unique(texts), TEXTS_PER_REQUEST).map(store));
    return texts.map((text) => required(known(text), "vector"));
  });
  return byContent(async (text) => known(text) ?? embed(text), 50_000);
}

/** The embedding model of `--model embedder=`, and what a run records of it. Nothing is embedded yet. */
export async function connectEmbedder(
  choice: ModelChoice,
  context: ProviderContext,
  limits: CallLimits,
): Promise<{ identity: ModelIdentity; embedder: SearchEmbedder }> {
  const { provider, options, source } = await open(choice, context, limits);
  const id = `${provider}:${source.name}`;
  const identity = { id, revision: source.revision, options };
  const embed = cached(id, source, join(context.cacheDir, "embeddings", hashJson(identity).slice(0, 16)));
  return {
    identity,
    embedder: {
      id,
      embed: (text) => embed(options.skillPrefix + text),
      embedQuery: (text) => embed(options.queryPrefix + text),
    },
  };
}
