import type { LlamaModel, Token } from "node-llama-cpp";
import { required } from "../../util/collections.ts";
import { InputError, messageOf } from "../../util/errors.ts";

/** The most tokens that are read in one pass. It changes the last bits of a result. */
export const BATCH_TOKENS = 64;

/** The smallest 32-bit float, below which a probability comes back as 0. */
const LEAST_PROBABILITY = 2 ** -149;

export interface Prediction {
  likeliest: number;
  logProbOf(token: number): number;
}

/** One sequence of tokens, and what the model holds after reading them. */
export interface Decoder {
  /** False for a recurrent model, which can only start again. */
  canRewind: boolean;
  /** Forgets all but the first `length` tokens. */
  rewind(length: number): Promise<void>;
  read(tokens: number[]): Promise<void>;
  /** Reads the tokens, and weighs every token that could follow. */
  predict(tokens: number[]): Promise<Prediction>;
  /** Reads one token, and gives the likeliest to follow. */
  step(token: number): Promise<number>;
  dispose(): Promise<void>;
}

export async function createDecoder(model: LlamaModel, contextTokens: number): Promise<Decoder> {
  const context = await model
    .createContext({
      // node-llama-cpp drops the oldest tokens just before its context is full.
      contextSize: contextTokens + 2,
      batchSize: BATCH_TOKENS,
      // By default it would start with half, while the context before it has yet to give them back.
      threads: model.llama.maxThreads,
      // With it, a result would depend on the number of threads.
      flashAttention: false,
      swaFullCache: true,
      failedCreationRemedy: false,
    })
    .catch((error: unknown) => {
      throw new InputError(
        `Cannot hold ${contextTokens} tokens (${messageOf(error)}). Lower the option contextTokens.`,
      );
    });
  const sequence = context.getSequence();

  async function next(tokens: number[], probabilities: boolean) {
    const last = [tokens.at(-1) as Token, { generateNext: { token: true, probabilities } }] satisfies [Token, object];
    const outputs = await sequence.controlledEvaluate([...(tokens.slice(0, -1) as Token[]), last]);
    const output = required(outputs.at(-1), "output").next;
    return { ...output, token: required(output.token ?? undefined, "token") };
  }

  return {
    dispose: () => context.dispose(),
    canRewind: !sequence.needsCheckpoints,
    rewind: (length) => sequence.eraseContextTokenRanges([{ start: length, end: sequence.nextTokenIndex }]),
    read: (tokens) => sequence.evaluateWithoutGeneratingNewTokens(tokens as Token[]),
    async predict(tokens) {
      const { token: likeliest, probabilities } = await next(tokens, true);
      if (!Number.isFinite(probabilities?.get(likeliest)))
        throw new Error("The model gave logits that are not finite.");
      return { likeliest, logProbOf: (token) => Math.log(probabilities?.get(token as Token) || LEAST_PROBABILITY) };
    },
    step: async (token) => (await next([token], false)).token,
  };
}
