import { type Decoder, EMPTY_STATE } from "./decoder.ts";

const PROMPT_TOKENS = 256;
const OUTPUT_TOKENS = 8;

export interface Speed {
  inputTokensPerSecond: number;
  outputTokensPerSecond: number;
}

export async function timeDecoder(decoder: Decoder, contextTokens: number): Promise<Speed> {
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
