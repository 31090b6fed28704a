import { chunks, required } from "../../util/collections.ts";
import type { Prompt } from "./chat-tokenizer.ts";
import { BATCH_TOKENS, type Decoder, type Prediction } from "./decoder.ts";

/** Each takes the memory of a full context. A stage alternates between at most this many system prompts. */
const KEPT_PREFIXES = 3;

interface Slot {
  prefix: string;
  decoder: Decoder;
  /** The batches that the decoder is known to begin with. */
  held: number[][];
}

/**
 * Reads a prompt in batches, skipping those that the last prompt with the same shared prefix began with. Rounding
 * depends on where batches end, so that depends on the prompt alone and never on what happens to be cached.
 */
export function prefixCachingReader(
  createDecoder: () => Promise<Decoder>,
): (prompt: Prompt) => Promise<Prediction & { decoder: Decoder }> {
  let slots: Slot[] = [];

  async function slotFor(prefix: string): Promise<Slot> {
    const slot =
      slots.find((other) => other.prefix === prefix) ??
      (slots.length < KEPT_PREFIXES
        ? { prefix, decoder: await createDecoder(), held: [] }
        : required(slots[0], "slot"));
    slots = [...slots.filter((other) => other !== slot), slot];
    return Object.assign(slot, { prefix });
  }

  return async ({ tokens, sharedLength }) => {
    const prefix = tokens.slice(0, sharedLength);
    const batches = [prefix, tokens.slice(sharedLength)].flatMap((part) => chunks(part, BATCH_TOKENS));
    const last = required(batches.pop(), "batch");
    const { decoder, held } = await slotFor(prefix.join());
    const firstOther = held.findIndex((batch, index) => !decoder.canRewind || batch.join() !== batches[index]?.join());
    if (firstOther >= 0) held.length = firstOther;
    await decoder.rewind(held.flat().length);
    for (const batch of batches.slice(held.length)) {
      await decoder.read(batch);
      held.push(batch);
    }
    return { ...(await decoder.predict(last)), decoder };
  };
}
