import { type GraphWriter, graphWriter } from "./graph-writer.ts";
import { linear, type Precision } from "./linear.ts";
import type { LlamaConfig } from "./llama-config.ts";
import { CONTRIB_DOMAIN, DATA_TYPES } from "./onnx-proto.ts";
import type { ReadTensor } from "./safetensors.ts";

/** Part of the cache key and of a model's revision. Raise it with any change that alters the logits. */
export const GRAPH_VERSION = 1;

const EMBEDDINGS = "model.embed_tokens";

/** Writes a decoder with the input and output names that transformers.js expects, for one unpadded sequence. */
export async function writeLlamaGraph(
  folder: string,
  config: LlamaConfig,
  read: ReadTensor,
  precision: Precision,
): Promise<void> {
  const { hidden_size: width, intermediate_size: mlpWidth, vocab_size: vocabulary, num_hidden_layers: layers } = config;
  const { num_attention_heads: heads, keyValueHeads, headSize } = config;
  const graph = graphWriter(folder);
  const tokens = graph.input({ name: "input_ids", type: "int64", dims: ["batch_size", "sequence_length"] });
  const positionInputs = [...sequenceLengths(graph), ...(await rotaryTables(graph, config))];

  async function project(input: string, name: string, rows: number, columns: number): Promise<string> {
    return linear(graph, input, { values: await read(`${name}.weight`, [rows, columns]), rows, columns }, precision);
  }

  async function normalize(input: string, name: string): Promise<string> {
    const scale = await graph.weights(await read(`${name}.weight`, [width]), [width]);
    return graph.node("SimplifiedLayerNormalization", [input, scale], { floats: { epsilon: config.rms_norm_eps } });
  }

  async function attend(input: string, layer: number): Promise<string> {
    const name = `model.layers.${layer}.self_attn`;
    const cache = (prefix: string, length: string) =>
      ["key", "value"].map((part) => ({
        name: `${prefix}.${layer}.${part}`,
        type: "float32" as const,
        dims: ["batch_size", keyValueHeads, length, headSize],
      }));
    const inputs = [
      await project(input, `${name}.q_proj`, heads * headSize, width),
      await project(input, `${name}.k_proj`, keyValueHeads * headSize, width),
      await project(input, `${name}.v_proj`, keyValueHeads * headSize, width),
      ...cache("past_key_values", "past_sequence_length").map(graph.input),
      ...positionInputs,
    ];
    const attended = graph.node("GroupQueryAttention", inputs, {
      domain: CONTRIB_DOMAIN,
      outputs: [name, ...cache("present", "total_sequence_length").map(graph.output)],
      ints: { num_heads: heads, kv_num_heads: keyValueHeads, do_rotary: 1 },
    });
    return project(attended, `${name}.o_proj`, width, heads * headSize);
  }

  async function feedForward(input: string, name: string): Promise<string> {
    const gate = await project(input, `${name}.gate_proj`, mlpWidth, width);
    const up = await project(input, `${name}.up_proj`, mlpWidth, width);
    // With alpha 1, QuickGelu is SiLU.
    const activated = graph.node("QuickGelu", [gate], { domain: CONTRIB_DOMAIN, floats: { alpha: 1 } });
    return project(graph.node("Mul", [activated, up]), `${name}.down_proj`, width, mlpWidth);
  }

  const embeddings = await graph.weights(await read(`${EMBEDDINGS}.weight`, [vocabulary, width]), [vocabulary, width]);
  let hidden = graph.node("Gather", [embeddings, tokens]);
  for (let layer = 0; layer < layers; layer++) {
    const name = `model.layers.${layer}`;
    hidden = graph.node("Add", [hidden, await attend(await normalize(hidden, `${name}.input_layernorm`), layer)]);
    // Positions stop mixing after the last attention, and only the last position's logits are wanted.
    if (layer === layers - 1) hidden = graph.node("Gather", [hidden, graph.integers([-1], [1])], { ints: { axis: 1 } });
    const normalized = await normalize(hidden, `${name}.post_attention_layernorm`);
    hidden = graph.node("Add", [hidden, await feedForward(normalized, `${name}.mlp`)]);
  }
  const head = config.tie_word_embeddings ? EMBEDDINGS : "lm_head";
  const logits = await project(await normalize(hidden, "model.norm"), head, vocabulary, width);
  const output = graph.output({ name: "logits", type: "float32", dims: ["batch_size", 1, vocabulary] });
  graph.node("Identity", [logits], { outputs: [output] });
  await graph.finish();
}

/** GroupQueryAttention takes the index of the last position and the total length in place of a mask. */
function sequenceLengths(graph: GraphWriter): string[] {
  const mask = graph.input({ name: "attention_mask", type: "int64", dims: ["batch_size", "total_sequence_length"] });
  const total = graph.node("Size", [mask]);
  const last = graph.node("Sub", [total, graph.integers([1], [1])]);
  return [last, total].map((value) => graph.node("Cast", [value], { ints: { to: DATA_TYPES.int32 } }));
}

async function rotaryTables(graph: GraphWriter, config: LlamaConfig): Promise<string[]> {
  const { max_position_embeddings: positions, headSize, ropeTheta } = config;
  const pairs = headSize / 2;
  const angle = (index: number) => Math.floor(index / pairs) / ropeTheta ** ((index % pairs) / pairs);
  const table = (wave: (angle: number) => number) =>
    graph.weights(
      Float32Array.from({ length: positions * pairs }, (_, index) => wave(angle(index))),
      [positions, pairs],
    );
  return [await table(Math.cos), await table(Math.sin)];
}
