import { z } from "zod";
import { InputError } from "../../util/errors.ts";
import { type ModelFiles, readJson } from "./model-files.ts";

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
