import type { Tensor } from "@huggingface/transformers";
import { chunks } from "../../util/collections.ts";
import { InputError, messageOf } from "../../util/errors.ts";
import { loadTransformers, sessionOptions } from "../transformers.ts";
import type { OnnxLocation } from "./weights.ts";

/** Attention needs memory in proportion to new tokens times all tokens, so long prompts go in pieces. */
const CHUNK_TOKENS = 512;

/** What the model holds after reading some tokens. Never changed, so one state can be continued many times. */
export interface DecoderState {
  length: number;
  keyValues: Record<string, Tensor>;
  nextLogits: Float32Array;
}

export type Decoder = (state: DecoderState, tokens: number[]) => Promise<DecoderState>;

export const EMPTY_STATE: DecoderState = { length: 0, keyValues: {}, nextLogits: new Float32Array() };

export async function loadDecoder(id: string, { folder, subfolder }: OnnxLocation): Promise<Decoder> {
  const { AutoModelForCausalLM, DynamicCache, Tensor } = await loadTransformers();
  const model = await AutoModelForCausalLM.from_pretrained(folder, {
    subfolder,
    local_files_only: true,
    device: "cpu",
    // This only selects the file name model.onnx, whatever precision is inside.
    dtype: "fp32",
    session_options: sessionOptions(),
  }).catch((error: unknown) => {
    throw new InputError(`Cannot load model "${id}": ${messageOf(error)}`);
  });
  const row = (values: number[]) => new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

  async function step(state: DecoderState, tokens: number[]): Promise<DecoderState> {
    const length = state.length + tokens.length;
    const { logits, ...outputs }: Record<string, Tensor> = await model.forward({
      input_ids: row(tokens),
      attention_mask: row(Array(length).fill(1)),
      past_key_values: state.length > 0 ? new DynamicCache(state.keyValues) : null,
    });
    const keyValues = Object.entries(outputs)
      .filter(([name]) => name.startsWith("present."))
      .map(([name, tensor]) => [name.replace("present", "past_key_values"), tensor] as const);
    if (!(logits?.data instanceof Float32Array) || keyValues.length === 0) {
      throw new InputError(
        `Model "${id}" must output 32-bit logits and a key-value cache. Export it with --task text-generation-with-past.`,
      );
    }
    return {
      length,
      keyValues: Object.fromEntries(keyValues),
      nextLogits: logits.data.slice(-(logits.dims.at(-1) ?? 0)),
    };
  }

  return async (state, tokens) => {
    let current = state;
    for (const chunk of chunks(tokens, CHUNK_TOKENS)) current = await step(current, chunk);
    return current;
  };
}

const PROMPT_TOKENS = 256;
const OUTPUT_TOKENS = 8;

export async function timeDecoder(decoder: Decoder, contextTokens: number) {
  // The work does not depend on which tokens are read.
  const prompt = Array<number>(Math.min(PROMPT_TOKENS, contextTokens - OUTPUT_TOKENS)).fill(0);
  // The first pass pages the weights in, and would understate the speed.
  await decoder(EMPTY_STATE, prompt.slice(0, 16));

  const startMs = performance.now();
  let state = await decoder(EMPTY_STATE, prompt);
  const readMs = performance.now();
  for (let step = 0; step < OUTPUT_TOKENS; step++) state = await decoder(state, [0]);
  return {
    inputTokensPerSecond: (1000 * prompt.length) / (readMs - startMs),
    outputTokensPerSecond: (1000 * OUTPUT_TOKENS) / (performance.now() - readMs),
  };
}

export function logSoftmax(logits: Float32Array): Float64Array {
  const largest = logits.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  if (!Number.isFinite(largest)) throw new Error("The model gave logits that are not finite.");
  const shifted = new Float64Array(logits).map((logit) => logit - largest);
  const logTotal = Math.log(shifted.reduce((total, value) => total + Math.exp(value), 0));
  return shifted.map((value) => value - logTotal);
}
