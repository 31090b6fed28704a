import { dirname } from "node:path";
import { z } from "zod";
import { range } from "../../util/collections.ts";
import { InputError, messageOf } from "../../util/errors.ts";
import { hashJson } from "../../util/hash.ts";
import { once } from "../../util/memo.ts";
import { hubFiles, isHubId } from "../local/hub-files.ts";
import { folderFiles, hashFile, isFolder, type ModelFiles, readJson } from "../local/model-files.ts";
import type { ProviderContext } from "../provider.ts";
import { loadTransformers, sessionOptions } from "../transformers.ts";
import { centroid } from "../vectors.ts";
import type { VectorSource } from "./source.ts";

export const onnxOptions = z.object({
  pooling: z.enum(["mean", "cls"]).optional(),
  maxTokens: z.int().min(8).default(256),
});

const WEIGHTS = ["onnx/model.onnx", "model.onnx"];
const OTHER_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json"];
const POOLING_FILE = "1_Pooling/config.json";
/** Far more than any token takes, so that a huge description is not tokenized whole. */
const CHARACTERS_PER_TOKEN = 32;

async function weightsOf(files: ModelFiles): Promise<string> {
  for (const file of OTHER_FILES)
    if (!(await files.has(file))) throw new InputError(`The embedder "${files.id}" has no ${file}.`);
  for (const file of WEIGHTS) if (await files.has(file)) return file;
  throw new InputError(
    `The embedder "${files.id}" has no ${WEIGHTS.join(" or ")}, and only ONNX weights load. Export it to ONNX, or serve it and name it as openai:NAME with OPENAI_BASE_URL.`,
  );
}

/** The wrong pooling gives vectors that look right and rank badly, so none is guessed. */
async function poolingOf(files: ModelFiles): Promise<"mean" | "cls"> {
  const modes = (await files.has(POOLING_FILE)) ? await readJson(files, POOLING_FILE, z.looseObject({})) : {};
  if (modes.pooling_mode_mean_tokens === true) return "mean";
  if (modes.pooling_mode_cls_token === true) return "cls";
  throw new InputError(
    `The embedder "${files.id}" has no ${POOLING_FILE} that names mean or CLS pooling. Add ?pooling=mean or ?pooling=cls, as its model card says.`,
  );
}

/** An encoder in ONNX, from a folder or the hub. It loads when the first vector is wanted. */
export async function onnxSource(
  name: string,
  options: z.output<typeof onnxOptions>,
  context: ProviderContext,
): Promise<VectorSource> {
  const files = !isFolder(name) && isHubId(name) ? await hubFiles(name, context) : folderFiles(name);
  const weights = await weightsOf(files);
  const { maxTokens, pooling = await poolingOf(files) } = options;
  const paths = (): Promise<string[]> => Promise.all([...OTHER_FILES, weights].map((file) => files.path(file)));
  const failed = (error: unknown): never => {
    throw new InputError(`Cannot run the embedder "${files.id}": ${messageOf(error)}`);
  };

  const loaded = once(async () => {
    const { AutoModel, AutoTokenizer, Tensor } = await loadTransformers();
    const folder = dirname((await paths())[0] as string);
    const local = { local_files_only: true };
    const subfolder = weights.includes("/") ? dirname(weights) : "";
    const [tokenizer, model] = await Promise.all([
      AutoTokenizer.from_pretrained(folder, local),
      AutoModel.from_pretrained(folder, { ...local, subfolder, dtype: "fp32", session_options: sessionOptions() }),
    ]);
    // One text a pass, since padding would make a vector depend on its batch.
    return async (text: string): Promise<Float32Array> => {
      const all = tokenizer.encode(text.slice(0, CHARACTERS_PER_TOKEN * maxTokens));
      const ids = all.length > maxTokens ? [...all.slice(0, maxTokens - 1), ...all.slice(-1)] : all;
      const tensor = (values: number[]) => new Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length]);
      const output = await model({ input_ids: tensor(ids), attention_mask: tensor(ids.map(() => 1)) });
      const states: Float32Array | undefined = (output.last_hidden_state ?? output.token_embeddings)?.data;
      if (!states) throw new Error("it has no output last_hidden_state, so it is not a text encoder");
      const width = states.length / ids.length;
      const tokens = range(pooling === "cls" ? 1 : ids.length);
      return centroid(tokens.map((token) => states.subarray(token * width, (token + 1) * width)));
    };
  });

  return {
    name: files.id,
    revision: hashJson([pooling, files.commit ?? (await Promise.all((await paths()).map(hashFile)))]).slice(0, 16),
    async compute(texts) {
      const encode = await loaded().catch(failed);
      const vectors: Float32Array[] = [];
      for (const text of texts) vectors.push(await encode(text).catch(failed));
      return vectors;
    },
  };
}
