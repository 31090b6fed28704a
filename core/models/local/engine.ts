import { resolve } from "node:path";
import pLimit from "p-limit";
import { type ChatTokenizer, loadChatTokenizer, type Prompt, type Turn } from "./chat-tokenizer.ts";
import { type Decoder, loadDecoder, logSoftmax, timeDecoder } from "./decoder.ts";
import { hubFiles, isHubId } from "./hub-files.ts";
import { folderFiles, isFolder, readLimits } from "./model-files.ts";
import { PINNED_MODELS } from "./pinned-models.ts";
import { prefixCachingReader } from "./prefix-cache.ts";
import { findWeights, type WeightsOptions } from "./weights.ts";

/** Calls may overlap. They run one at a time, and no result depends on their order. */
export type LocalEngine = Awaited<ReturnType<typeof openLocalEngine>>;

type Generation = { maxTokens: number; prefill?: string; oneLine?: boolean };
/** Opens a hub id or a folder. Weights are downloaded, converted and loaded by the first call that needs them. */
export async function openLocalEngine(name: string, options: Omit<WeightsOptions, "alwaysConvert">) {
  const { notify, precision } = options;
  const cacheDir = resolve(options.cacheDir, "language-models");
  const pin = PINNED_MODELS.get(name);
  const onHub = pin !== undefined || (isHubId(name) && !isFolder(name));
  const files = onHub ? await hubFiles(name, { cacheDir, notify, pin }) : folderFiles(name);
  const { contextTokens, endTokens } = await readLimits(files);
  const weights = await findWeights(files, { cacheDir, notify, precision, alwaysConvert: pin !== undefined });
  const tokenizer = await loadChatTokenizer(files);

  const inTurn = pLimit(1);
  let loaded: Decoder | undefined;
  const load = async () => (loaded ??= await loadDecoder(files.id, await weights.prepare()));
  const decoder: Decoder = async (state, tokens) => (await load())(state, tokens);
  const read = prefixCachingReader(decoder);

  function fittingPrompt(turns: Turn[], prefill: string): Prompt {
    const prompt = tokenizer.prompt(turns, prefill);
    if (prompt.tokens.length <= contextTokens) return prompt;
    throw new Error(`The prompt has ${prompt.tokens.length} tokens, but ${files.id} reads at most ${contextTokens}.`);
  }

  return {
    /** The hub id, or the folder's base name. */
    id: files.id,
    /** The hub commit or a hash of the folder's content, and the precision of the weights. */
    revision: weights.revision,
    contextTokens,
    countTokens: (text: string) => tokenizer.encode(text).length,
    /**
     * Log-probabilities of each choice's first token after the chat template and `prefill`. A leading space belongs to
     * the choice: "Answer:" and " A". `inputTokens` includes the cached prefix.
     */
    scoreNext: (turns: Turn[], prefill: string, choices: string[]) =>
      inTurn(async () => {
        const tokens = firstTokens(tokenizer, choices);
        const state = await read(fittingPrompt(turns, prefill));
        const logProbs = logSoftmax(state.nextLogits);
        return { logProbs: tokens.map((token) => logProbs[token] ?? -Infinity), inputTokens: state.length };
      }),
    /** Takes the likeliest token each time. `text` does not repeat `prefill`. */
    generate: (turns: Turn[], { maxTokens, prefill = "", oneLine }: Generation) =>
      inTurn(async () => {
        let state = await read(fittingPrompt(turns, prefill));
        const inputTokens = state.length;
        const room = Math.min(maxTokens, contextTokens - inputTokens);
        const ends = [tokenizer.endToken, ...endTokens];
        const output: number[] = [];
        while (output.length < room) {
          if (output.length > 0) state = await decoder(state, output.slice(-1));
          const logProbs = logSoftmax(state.nextLogits);
          const token = logProbs.indexOf(logProbs.reduce((a, b) => Math.max(a, b)));
          if (ends.includes(token) || (oneLine && tokenizer.decode([token]).includes("\n"))) break;
          output.push(token);
        }
        const finish = output.length < room ? "stop" : "length";
        return { text: tokenizer.decode(output), finish, inputTokens, outputTokens: output.length };
      }),
    /** A quick timing on this machine, for a time estimate. */
    measureSpeed: () => inTurn(() => timeDecoder(decoder, contextTokens)),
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
