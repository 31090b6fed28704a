import type { LlamaModel } from "node-llama-cpp";
import pLimit from "p-limit";
import { TrialError } from "../../util/errors.ts";
import { type ChatTokenizer, chatTokenizer, type Prompt, type Turn } from "./chat-tokenizer.ts";
import { BATCH_TOKENS, createDecoder, type Decoder } from "./decoder.ts";
import { type ModelOptions, openModel } from "./open-model.ts";
import { prefixCachingReader } from "./prefix-cache.ts";
import { writeReply } from "./reply.ts";

/** Calls may overlap. They run one at a time, and no result depends on their order. */
export type LocalEngine = Awaited<ReturnType<typeof openLocalEngine>>;

type Generation = { maxTokens: number; opening?: string };

const TIMED_OUTPUT_TOKENS = 4;

/** Safetensors are downloaded, converted and loaded by the first call that needs them. */
export async function openLocalEngine(name: string, options: ModelOptions & { contextTokens: number }) {
  const model = await openModel(name, options);
  const { id, revision } = model;
  const contextTokens = Math.min(model.contextTokens, options.contextTokens);
  const tokenizer = chatTokenizer(id, model.vocabulary);

  const inTurn = pLimit(1);
  let loaded: LlamaModel | undefined;
  const decoders: Decoder[] = [];
  async function addDecoder(): Promise<Decoder> {
    loaded ??= await model.load();
    const decoder = await createDecoder(loaded, contextTokens);
    decoders.push(decoder);
    return decoder;
  }
  let read = prefixCachingReader(addDecoder);

  function fittingPrompt(turns: Turn[], prefill: string): Prompt {
    const prompt = tokenizer.prompt(turns, prefill);
    if (prompt.tokens.length <= contextTokens) return prompt;
    throw new TrialError(
      "too_long",
      `the prompt has ${prompt.tokens.length} tokens, but ${id} reads at most ${contextTokens}`,
    );
  }

  return {
    id,
    revision,
    contextTokens,
    countTokens: (text: string) => tokenizer.encode(text).length,
    /**
     * Log-probabilities of each choice's first token after the chat template and `prefill`. A leading space belongs to
     * the choice: "Answer:" and " A". `inputTokens` includes the cached prefix.
     */
    scoreNext: (turns: Turn[], prefill: string, choices: string[]) =>
      inTurn(async () => {
        const tokens = firstTokens(tokenizer, choices);
        const prompt = fittingPrompt(turns, prefill);
        return { logProbs: tokens.map((await read(prompt)).logProbOf), inputTokens: prompt.tokens.length };
      }),
    /** With an `opening`, the reply is the rest of that line. */
    generate: (turns: Turn[], { maxTokens, opening }: Generation) =>
      inTurn(async () => {
        const prompt = fittingPrompt(turns, opening ?? "");
        const inputTokens = prompt.tokens.length;
        const room = Math.min(maxTokens, contextTokens - inputTokens);
        const { likeliest, decoder } = await read(prompt);
        const isEnd = (token: number): boolean => token === tokenizer.endToken || model.isEnd(token);
        const writer = { first: likeliest, step: decoder.step, isEnd, decode: tokenizer.decode };
        return { ...(await writeReply(writer, room, opening)), inputTokens };
      }),
    /** A quick timing on this machine, for a time estimate. */
    measureSpeed: () =>
      inTurn(async () => {
        // This loads the model. The work does not depend on which tokens are read.
        const { decoder } = await read({ tokens: [0], sharedLength: 0 });
        const prompt = Array<number>(Math.min(BATCH_TOKENS, contextTokens - TIMED_OUTPUT_TOKENS - 1)).fill(0);
        const startMs = performance.now();
        await decoder.read(prompt);
        const readMs = performance.now();
        for (let step = 0; step < TIMED_OUTPUT_TOKENS; step++) await decoder.step(0);
        return {
          inputTokensPerSecond: (1000 * prompt.length) / (readMs - startMs),
          outputTokensPerSecond: (1000 * TIMED_OUTPUT_TOKENS) / (performance.now() - readMs),
        };
      }),
    isReady: model.isReady,
    /** Frees the memory that the next call can load again. */
    release: () =>
      inTurn(async () => {
        for (const decoder of decoders.splice(0)) await decoder.dispose();
        if (loaded) await model.unload?.(loaded);
        loaded = undefined;
        read = prefixCachingReader(addDecoder);
      }),
  };
}

function firstTokens(tokenizer: ChatTokenizer, choices: string[]): number[] {
  const owners = new Map<number, string>();
  for (const choice of choices) {
    const [token] = tokenizer.encode(choice);
    if (token === undefined) throw new Error(`The choice "${choice}" has no tokens.`);
    if (owners.has(token))
      throw new Error(`The choices "${owners.get(token)}" and "${choice}" start with the same token.`);
    owners.set(token, choice);
  }
  return [...owners.keys()];
}
