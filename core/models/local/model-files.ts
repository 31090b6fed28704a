import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { z } from "zod";
import { decodeText } from "../../text/decode.ts";
import { InputError, messageOf } from "../../util/errors.ts";

/** The files of one model, in a folder or on the hub. File names are relative and use `/`. */
export interface ModelFiles {
  id: string;
  /** Present when a hub commit already identifies the content. */
  commit?: string;
  has(file: string): Promise<boolean>;
  /** The file's place on disk, after downloading it if need be. */
  path(file: string): Promise<string>;
}

export const GGUF_HINT = "To run a GGUF file, name it: local:FILE.gguf, or local:OWNER/NAME/FILE.gguf on the hub.";

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function folderFiles(name: string): ModelFiles {
  if (!isFolder(name)) {
    throw new InputError(
      `There is no model folder "${name}". Give a folder, a GGUF file, or a hub id of the form OWNER/NAME.`,
    );
  }
  const folder = resolve(name);
  return {
    id: basename(folder),
    has: async (file) => existsSync(join(folder, file)),
    path: async (file) => join(folder, file),
  };
}

export async function readJson<T>(files: ModelFiles, file: string, schema: z.ZodType<T>): Promise<T> {
  if (!(await files.has(file))) throw new InputError(`Model "${files.id}" has no ${file}.`);
  const bytes = await readFile(await files.path(file));
  try {
    return schema.parse(JSON.parse(decodeText(bytes).text));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new InputError(`Cannot use ${file} of model "${files.id}": ${reason}`);
  }
}

const endSchema = z.object({ eos_token_id: z.union([z.int(), z.array(z.int())]).nullish() });
const configSchema = endSchema.extend({
  max_position_embeddings: z.int().positive().optional(),
  n_positions: z.int().positive().optional(),
});

/** The two things that end a generation: a full context, and an end token. */
export async function readLimits(files: ModelFiles): Promise<{ contextTokens: number; endTokens: number[] }> {
  const config = await readJson(files, "config.json", configSchema);
  const contextTokens = config.max_position_embeddings ?? config.n_positions;
  if (!contextTokens) throw new InputError(`config.json of model "${files.id}" lacks max_position_embeddings.`);
  const file = "generation_config.json";
  const generation = (await files.has(file)) ? await readJson(files, file, endSchema) : {};
  return { contextTokens, endTokens: [config.eos_token_id ?? [], generation.eos_token_id ?? []].flat() };
}

export async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
