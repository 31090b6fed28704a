import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { required } from "../../util/collections.ts";
import { InputError } from "../../util/errors.ts";
import { hashJson } from "../../util/hash.ts";
import { ensureCached } from "./checksums.ts";
import { writeGguf } from "./gguf.ts";
import { vocabularyMetadata } from "./json-vocabulary.ts";
import { type LlamaConfig, readLlamaConfig } from "./llama-config.ts";
import { CONVERSION_VERSION, llamaMetadata, llamaTensors } from "./llama-gguf.ts";
import { GGUF_HINT, hashFile, type ModelFiles, readJson } from "./model-files.ts";
import type { Precision } from "./quantize.ts";
import { openSafetensors } from "./safetensors.ts";

const SHARD_INDEX = "model.safetensors.index.json";
const shardIndexSchema = z.object({ weight_map: z.record(z.string(), z.string().regex(/^[\w.-]+\.safetensors$/)) });

/** Editing one of these changes a model's answers as surely as editing its weights. */
const SETTINGS_FILES = [
  "config.json",
  "generation_config.json",
  "tokenizer.json",
  "tokenizer_config.json",
  "chat_template.jinja",
];

export interface Weights {
  revision: string;
  /** The GGUF file's path, after downloading and converting whatever is not cached yet. */
  prepare(): Promise<string>;
}

export interface ConversionOptions {
  cacheDir: string;
  notify(message: string): void;
  precision?: Precision;
}

/** A large model comes in parts, of which llama.cpp is given the first. */
export async function publishedWeights(files: ModelFiles, file: string): Promise<Weights> {
  const [, stem, count] = /^(.*)-\d{5}-of-(\d{5})\.gguf$/.exec(file) ?? [];
  const partName = (index: number): string => `${stem}-${String(index + 1).padStart(5, "0")}-of-${count}.gguf`;
  const parts = count ? Array.from({ length: Number(count) }, (_, index) => partName(index)) : [file];
  await requireAll(files, parts);
  return {
    revision: `${await contentId(files, parts)}+gguf.v${CONVERSION_VERSION}`,
    prepare: async () => required((await pathsOf(files, parts))[0], "first part"),
  };
}

/** Four bits are faster, and harm a small model far more than a large one. */
function defaultPrecision({ num_hidden_layers, hidden_size, intermediate_size }: LlamaConfig): Precision {
  const roughParameters = num_hidden_layers * hidden_size * (3 * intermediate_size + 3 * hidden_size);
  return roughParameters > 2e9 ? "int4" : "int8";
}

export async function convertedWeights(
  files: ModelFiles,
  options: ConversionOptions,
): Promise<Weights & { isCached(): boolean }> {
  const config = await readLlamaConfig(files);
  const { cacheDir, notify, precision = defaultPrecision(config) } = options;
  const shards = await safetensorsFiles(files);
  const content = await contentId(files, shards, SETTINGS_FILES);
  const revision = `${content}+${precision}.v${CONVERSION_VERSION}`;
  const path = join(cacheDir, "converted", `${revision}.gguf`);

  async function convert(destination: string): Promise<void> {
    const read = await openSafetensors(await pathsOf(files, shards));
    notify(`Converting ${files.id} to GGUF (once).`);
    const splitting = config.model_type === "smollm3" ? "llama-bpe" : "smollm";
    const metadata = { ...llamaMetadata(config), ...(await vocabularyMetadata(files, config.vocab_size, splitting)) };
    await writeGguf(destination, metadata, llamaTensors(config, read, precision));
  }

  return {
    revision,
    isCached: () => existsSync(path),
    prepare: () => ensureCached(path, convert, notify).then(() => path),
  };
}

async function safetensorsFiles(files: ModelFiles): Promise<string[]> {
  if (await files.has("model.safetensors")) return ["model.safetensors"];
  if (!(await files.has(SHARD_INDEX)))
    throw new InputError(`Model "${files.id}" has no model.safetensors. ${GGUF_HINT}`);
  const shards = [...new Set(Object.values((await readJson(files, SHARD_INDEX, shardIndexSchema)).weight_map))];
  await requireAll(files, shards);
  return shards;
}

async function requireAll(files: ModelFiles, names: string[]): Promise<void> {
  for (const name of names) if (!(await files.has(name))) throw new InputError(`Model "${files.id}" has no ${name}.`);
}

async function pathsOf(files: ModelFiles, names: string[]): Promise<string[]> {
  const paths: string[] = [];
  for (const name of names) paths.push(await files.path(name));
  return paths;
}

async function contentId(files: ModelFiles, weightFiles: string[], settingsFiles: string[] = []): Promise<string> {
  if (files.commit) return files.commit;
  const found = await Promise.all(settingsFiles.map((name) => files.has(name)));
  const paths = await pathsOf(files, [...weightFiles, ...settingsFiles.filter((_, index) => found[index])]);
  return hashJson(await Promise.all(paths.map(hashFile))).slice(0, 40);
}
