import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { InputError } from "../../util/errors.ts";
import { hashJson } from "../../util/hash.ts";
import { ensureCached } from "./checksums.ts";
import type { Precision } from "./linear.ts";
import { readLlamaConfig } from "./llama-config.ts";
import { GRAPH_VERSION, writeLlamaGraph } from "./llama-graph.ts";
import { hashFile, type ModelFiles, readJson } from "./model-files.ts";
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

/** `folder` holds config.json, and `subfolder` within it holds model.onnx. */
export interface OnnxLocation {
  folder: string;
  subfolder: string;
}

export interface Weights {
  revision: string;
  /** Downloads and converts whatever is not cached yet. */
  prepare(): Promise<OnnxLocation>;
}

export interface WeightsOptions {
  cacheDir: string;
  notify(message: string): void;
  /** For weights that are converted from safetensors. Published ONNX weights run as they are. */
  precision?: Precision;
  alwaysConvert: boolean;
}

export async function findWeights(files: ModelFiles, options: WeightsOptions): Promise<Weights> {
  for (const subfolder of options.alwaysConvert ? [] : ["onnx", ""]) {
    const graph = subfolder ? `${subfolder}/model.onnx` : "model.onnx";
    if (await files.has(graph)) return publishedOnnx(files, graph, subfolder);
  }
  return convertedOnnx(files, options);
}

async function publishedOnnx(files: ModelFiles, graph: string, subfolder: string): Promise<Weights> {
  const parts = [graph, ...(await present(files, [`${graph}.data`]))];
  for (let chunk = 0; ; chunk++) {
    const part = chunk === 0 ? `${graph}_data` : `${graph}_data_${chunk}`;
    if (!(await files.has(part))) break;
    parts.push(part);
  }
  return {
    revision: `${await contentId(files, parts)}+onnx`,
    async prepare() {
      for (const part of parts) await files.path(part);
      return { folder: dirname(await files.path("config.json")), subfolder };
    },
  };
}

async function convertedOnnx(files: ModelFiles, options: WeightsOptions): Promise<Weights> {
  const { cacheDir, notify, precision = "int8" } = options;
  const config = await readLlamaConfig(files);
  const shards = await safetensorsFiles(files);
  const revision = `${await contentId(files, shards)}+${precision}.v${GRAPH_VERSION}`;
  const folder = join(cacheDir, "converted", revision);

  async function convert(destination: string): Promise<void> {
    const paths: string[] = [];
    for (const shard of shards) paths.push(await files.path(shard));
    notify(`Converting ${files.id} to ONNX (once).`);
    await mkdir(destination);
    await copyFile(await files.path("config.json"), join(destination, "config.json"));
    await writeLlamaGraph(destination, config, await openSafetensors(paths), precision);
  }

  return {
    revision,
    async prepare() {
      await ensureCached(folder, convert, notify);
      return { folder, subfolder: "" };
    },
  };
}

async function safetensorsFiles(files: ModelFiles): Promise<string[]> {
  if (await files.has("model.safetensors")) return ["model.safetensors"];
  if (!(await files.has(SHARD_INDEX))) {
    throw new InputError(`Model "${files.id}" has no onnx/model.onnx, model.onnx or model.safetensors.`);
  }
  const shards = [...new Set(Object.values((await readJson(files, SHARD_INDEX, shardIndexSchema)).weight_map))];
  for (const shard of shards)
    if (!(await files.has(shard))) throw new InputError(`Model "${files.id}" has no ${shard}.`);
  return shards;
}

async function contentId(files: ModelFiles, weightFiles: string[]): Promise<string> {
  if (files.commit) return files.commit;
  const names = [...weightFiles, ...(await present(files, SETTINGS_FILES))];
  return hashJson(await Promise.all(names.map(async (name) => hashFile(await files.path(name))))).slice(0, 40);
}

async function present(files: ModelFiles, names: string[]): Promise<string[]> {
  const found = await Promise.all(names.map((name) => files.has(name)));
  return names.filter((_, index) => found[index]);
}
