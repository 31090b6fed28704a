import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { LlamaModel, Token } from "node-llama-cpp";
import { InputError } from "../../util/errors.ts";
import { ggufVocabulary } from "./gguf-vocabulary.ts";
import { hubFiles, isHubId } from "./hub-files.ts";
import { jsonVocabulary } from "./json-vocabulary.ts";
import { type Hardware, startLlamaCpp } from "./llama-cpp.ts";
import { folderFiles, isFolder, type ModelFiles, readLimits } from "./model-files.ts";
import { PINNED_MODELS, type Pin } from "./pinned-models.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { type ConversionOptions, convertedWeights, publishedWeights } from "./weights.ts";

export type ModelOptions = ConversionOptions & Hardware;

export interface LocalModel {
  /** The name on the hub, or the base name of the folder or file. */
  id: string;
  /** The hub commit or a hash of the content, and the precision of the weights. */
  revision: string;
  contextTokens: number;
  vocabulary: Vocabulary;
  isEnd(token: number): boolean;
  /** Whether `load` needs neither a download nor a conversion. */
  isReady(): boolean;
  load(): Promise<LlamaModel>;
  /** Absent where the weights must stay loaded, because they hold the tokenizer. */
  unload?(loaded: LlamaModel): Promise<void>;
}

/** Opens safetensors or a GGUF file, on this machine or on the hub. */
export async function openModel(name: string, given: ModelOptions): Promise<LocalModel> {
  const options = { ...given, cacheDir: resolve(given.cacheDir, "language-models") };
  const pin = PINNED_MODELS.get(name);
  if (pin || (isHubId(name) && !isGguf(name) && !isFolder(name))) {
    return openSafetensorsModel(await hubFiles(name, { ...options, pin }), options, pin);
  }
  const path = isFolder(name) ? ggufIn(name) : name;
  if (!path || !isGguf(path)) return openSafetensorsModel(folderFiles(name), options);
  if (existsSync(path)) return openGgufModel(basename(path), folderFiles(dirname(path)), basename(path), options);

  const [, hubId, file] = /^(\w[\w.-]*\/\w[\w.-]*)\/((?:\w[\w.-]*\/)*\w[\w.-]*)$/.exec(name) ?? [];
  if (!hubId || !file)
    throw new InputError(`There is no model file "${name}". On the hub, one is named OWNER/NAME/FILE.gguf.`);
  return openGgufModel(name, await hubFiles(hubId, options), file, options);
}

const isGguf = (name: string): boolean => name.endsWith(".gguf");

/** A folder's safetensors come first. */
function ggufIn(folder: string): string | undefined {
  const names = readdirSync(folder);
  if (names.some((name) => name.endsWith(".safetensors"))) return undefined;
  const found = names.filter((name) => isGguf(name) && !/-(?!00001)\d{5}-of-\d{5}\.gguf$/.test(name));
  if (found.length > 1) throw new InputError(`"${folder}" holds several models. Name one: ${found.join(", ")}.`);
  return found[0] && join(folder, found[0]);
}

/** 100 Mbit/s. */
const DOWNLOAD_BYTES_PER_MINUTE = 750e6;
/** On one core of an AMD EPYC. */
const CONVERSION_BYTES_PER_MINUTE = 6e9;

function firstUseNotice(id: string, { weightsBytes }: Pin, folder: string): string {
  const minutes = (rate: number): number => Math.max(1, Math.round(weightsBytes / rate));
  return (
    `The first call to ${id} downloads ${(weightsBytes / 1e9).toFixed(1)} GB into ${folder}. ` +
    `That takes about ${minutes(DOWNLOAD_BYTES_PER_MINUTE)} min at 100 Mbit/s, ` +
    `and converting it about ${minutes(CONVERSION_BYTES_PER_MINUTE)} min.`
  );
}

async function openSafetensorsModel(files: ModelFiles, options: ModelOptions, pin?: Pin): Promise<LocalModel> {
  const { contextTokens, endTokens } = await readLimits(files);
  const { revision, isCached, prepare } = await convertedWeights(files, options);
  if (pin && !isCached()) options.notify(firstUseNotice(files.id, pin, options.cacheDir));
  return {
    id: files.id,
    revision,
    contextTokens,
    vocabulary: await jsonVocabulary(files),
    isEnd: (token) => endTokens.includes(token),
    isReady: isCached,
    unload: (loaded) => loaded.dispose(),
    async load() {
      // First, so that a missing package is reported before a long download.
      const loadModel = await startLlamaCpp(options);
      return loadModel(files.id, await prepare());
    },
  };
}

/** The file holds the tokenizer too, so it is loaded at once. */
async function openGgufModel(id: string, files: ModelFiles, file: string, options: ModelOptions): Promise<LocalModel> {
  const { revision, prepare } = await publishedWeights(files, file);
  const loadModel = await startLlamaCpp(options);
  const model = await loadModel(id, await prepare());
  return {
    id,
    revision,
    contextTokens: model.trainContextSize,
    vocabulary: ggufVocabulary(model),
    isEnd: (token) => model.isEogToken(token as Token),
    isReady: () => true,
    load: async () => model,
  };
}
