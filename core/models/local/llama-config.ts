import { z } from "zod";
import { InputError } from "../../util/errors.ts";
import { GGUF_HINT, type ModelFiles, readJson } from "./model-files.ts";

/** SmolLM3 is a Llama without rotary positions in some layers. llama.cpp takes that to be every fourth. */
const NO_ROPE_INTERVAL = 4;

const size = z.int().positive();
const ropeSchema = z.object({
  rope_type: z.string().optional(),
  type: z.string().optional(),
  rope_theta: z.number().positive().optional(),
});

const schema = z.object({
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size,
  num_attention_heads: size,
  num_key_value_heads: size.nullish(),
  head_dim: size.nullish(),
  vocab_size: size,
  max_position_embeddings: size,
  rms_norm_eps: z.number().default(1e-6),
  rope_theta: z.number().positive().default(10_000),
  rope_scaling: ropeSchema.nullish(),
  rope_parameters: ropeSchema.nullish(),
  hidden_act: z.string().default("silu"),
  attention_bias: z.boolean().default(false),
  mlp_bias: z.boolean().default(false),
  tie_word_embeddings: z.boolean().default(false),
  use_sliding_window: z.boolean().default(false),
  no_rope_layers: z.array(z.int()).nullish(),
  no_rope_layer_interval: size.default(NO_ROPE_INTERVAL),
});

export type LlamaConfig = Awaited<ReturnType<typeof readLlamaConfig>>;

/** Refuses whatever the converter would get wrong, since a wrong conversion still gives plausible numbers. */
export async function readLlamaConfig(files: ModelFiles) {
  const unsupported = (what: string) =>
    new InputError(
      `Model "${files.id}" cannot be converted, because it has ${what}. Only plain Llama and SmolLM3 models are. ${GGUF_HINT}`,
    );
  const { model_type } = await readJson(files, "config.json", z.object({ model_type: z.string() }));
  if (model_type !== "llama" && model_type !== "smollm3") throw unsupported(`the architecture "${model_type}"`);

  const config = await readJson(files, "config.json", schema);
  const rope = config.rope_scaling ?? config.rope_parameters;
  const ropeType = rope?.rope_type ?? rope?.type ?? "default";
  const headSize = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  if (ropeType !== "default") throw unsupported(`"${ropeType}" rotary scaling`);
  if (config.hidden_act !== "silu") throw unsupported(`the activation "${config.hidden_act}"`);
  if (config.attention_bias || config.mlp_bias) throw unsupported("bias terms");
  if (config.use_sliding_window) throw unsupported("sliding-window attention");
  const hasUsualPositions =
    config.no_rope_layers?.every((rotates, layer) => !rotates === ((layer + 1) % NO_ROPE_INTERVAL === 0)) ??
    config.no_rope_layer_interval === NO_ROPE_INTERVAL;
  if (!hasUsualPositions) throw unsupported("other layers without rotary positions than every fourth");

  const keyValueHeads = config.num_key_value_heads ?? config.num_attention_heads;
  return { ...config, model_type, keyValueHeads, headSize, ropeTheta: rope?.rope_theta ?? config.rope_theta };
}
