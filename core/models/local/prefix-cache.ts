import type { Prompt } from "./chat-tokenizer.ts";
import { type Decoder, type DecoderState, EMPTY_STATE } from "./decoder.ts";

const KEPT_PREFIXES = 6;

/**
 * Reads prompts, and keeps the states after the most recently used shared prefixes. Rounding depends on where a prompt
 * is split, so the split depends on the prompt alone and never on what happens to be cached.
 */
export function prefixCachingReader(decoder: Decoder): (prompt: Prompt) => Promise<DecoderState> {
  const states = new Map<string, DecoderState>();
  return async ({ tokens, sharedLength }) => {
    const prefix = tokens.slice(0, sharedLength);
    const key = prefix.join();
    const state = states.get(key) ?? (await decoder(EMPTY_STATE, prefix));
    states.delete(key);
    states.set(key, state);
    for (const stale of [...states.keys()].slice(0, -KEPT_PREFIXES)) states.delete(stale);
    return decoder(state, tokens.slice(sharedLength));
  };
}
