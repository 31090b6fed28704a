import type { Metadata, Tensor } from "./gguf.ts";
import type { LlamaConfig } from "./llama-config.ts";
import { BLOCK_SIZE, type Precision } from "./quantize.ts";
import type { ReadTensor } from "./safetensors.ts";

/** Part of the cache key and of a model's revision. Raise it with any change that alters the logits. */
export const CONVERSION_VERSION = 2;

export function llamaMetadata(config: LlamaConfig): Metadata {
  const settings: Metadata = {
    vocab_size: config.vocab_size,
    context_length: config.max_position_embeddings,
    embedding_length: config.hidden_size,
    feed_forward_length: config.intermediate_size,
    block_count: config.num_hidden_layers,
    "attention.head_count": config.num_attention_heads,
    "attention.head_count_kv": config.keyValueHeads,
    "attention.key_length": config.headSize,
    "attention.value_length": config.headSize,
    "attention.layer_norm_rms_epsilon": { float: config.rms_norm_eps },
    "rope.dimension_count": config.headSize,
    "rope.freq_base": { float: config.ropeTheta },
  };
  return {
    "general.architecture": config.model_type,
    ...Object.fromEntries(Object.entries(settings).map(([key, value]) => [`${config.model_type}.${key}`, value])),
  };
}

/** A Llama's weights under llama.cpp's names. */
export function llamaTensors(config: LlamaConfig, read: ReadTensor, precision: Precision): Tensor[] {
  const { hidden_size: width, intermediate_size: mlpWidth, vocab_size: vocabulary, headSize } = config;
  const [queries, keys] = [config.num_attention_heads * headSize, config.keyValueHeads * headSize];

  const tensor = (name: string, source: string, shape: number[], wanted = precision): Tensor => ({
    name: `${name}.weight`,
    shape,
    precision: (shape.at(-1) ?? 0) % BLOCK_SIZE === 0 ? wanted : "fp32",
    read: () => read(`${source}.weight`, shape),
  });
  const rotary = (plain: Tensor): Tensor => ({
    ...plain,
    read: async () => interleaveHalves(await plain.read(), width, headSize),
  });
  // A prompt passes through these once and not for each token, so more bits cost little time.
  const outer = precision === "int4" ? "int8" : precision;

  return [
    tensor("token_embd", "model.embed_tokens", [vocabulary, width], outer),
    tensor("output_norm", "model.norm", [width], "fp32"),
    ...(config.tie_word_embeddings ? [] : [tensor("output", "lm_head", [vocabulary, width], outer)]),
    ...Array.from({ length: config.num_hidden_layers }, (_, layer) => {
      const part = (name: string, source: string, shape: number[], wanted?: Precision): Tensor =>
        tensor(`blk.${layer}.${name}`, `model.layers.${layer}.${source}`, shape, wanted);
      return [
        part("attn_norm", "input_layernorm", [width], "fp32"),
        rotary(part("attn_q", "self_attn.q_proj", [queries, width])),
        rotary(part("attn_k", "self_attn.k_proj", [keys, width])),
        part("attn_v", "self_attn.v_proj", [keys, width]),
        part("attn_output", "self_attn.o_proj", [width, queries]),
        part("ffn_norm", "post_attention_layernorm", [width], "fp32"),
        part("ffn_gate", "mlp.gate_proj", [mlpWidth, width]),
        part("ffn_up", "mlp.up_proj", [mlpWidth, width]),
        part("ffn_down", "mlp.down_proj", [width, mlpWidth]),
      ];
    }).flat(),
  ];
}

/** PyTorch rotates each row of a head with the row half a head further on, and llama.cpp with its neighbour. */
function interleaveHalves(values: Float32Array, columns: number, headSize: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < values.length / columns; row++) {
    const place = row % headSize;
    const source = row - place + (place >> 1) + (place % 2) * (headSize / 2);
    result.set(values.subarray(source * columns, (source + 1) * columns), row * columns);
  }
  return result;
}
