import { z } from "zod";
import { required, sum } from "../../util/collections.ts";
import { InputError, TrialError } from "../../util/errors.ts";
import { hashJson } from "../../util/hash.ts";
import { byContent, createMemo } from "../../util/memo.ts";
import type { Turn } from "../local/chat-tokenizer.ts";
import type { LocalEngine } from "../local/engine.ts";
import { DEFAULT_LOCAL_MODEL } from "../local/pinned-models.ts";
import { PRECISIONS } from "../local/quantize.ts";
import { type ChatReply, type ChatRequest, defineProvider, type ProviderContext } from "../provider.ts";

const turnsOf = (system: string, user: string): Turn[] => [
  { role: "system", content: system },
  { role: "user", content: user },
];

/** Chooses a label by next-token scores. Subtracts its mean score on neutral prompts, since small models are biased. */
export function chooser(
  engine: LocalEngine,
): (request: ChatRequest & Required<Pick<ChatRequest, "choice">>) => Promise<ChatReply> {
  const biases = createMemo(64);
  return async ({ system, user, choice: { labels, neutral } }) => {
    const spaced = labels.map((label) => ` ${label}`);
    const score = (prompt: string) => engine.scoreNext(turnsOf(system, prompt), "Answer:", spaced);
    const baselines = await biases(hashJson([system, labels, neutral]), () => Promise.all(neutral.map(score)));
    const { logProbs, inputTokens } = await score(user);
    const corrected = logProbs.map(
      (logProb, index) =>
        logProb - sum(baselines.map((baseline) => baseline.logProbs[index] ?? 0)) / (baselines.length || 1),
    );
    const best = Math.max(...corrected);
    const odds = corrected.map((score) => Math.exp(score - best));
    const probabilities = odds.map((share) => share / sum(odds));
    return { text: required(labels[corrected.indexOf(best)], "label"), probabilities, inputTokens, outputTokens: 0 };
  };
}

/** Not an option, since options are part of a model's identity and threads change no answer. */
function readThreads({ SKILLSEC_THREADS: text }: ProviderContext["env"]): number | undefined {
  if (!text?.trim()) return undefined;
  const threads = z.int().min(1).max(512).safeParse(Number(text));
  if (!threads.success) throw new InputError(`SKILLSEC_THREADS must be from 1 to 512, not "${text}".`);
  return threads.data;
}

export const local = defineProvider({
  id: "local",
  description: `local[:HUB_ID_OR_PATH], on this machine (default: ${DEFAULT_LOCAL_MODEL})`,
  defaultName: DEFAULT_LOCAL_MODEL,
  options: z.strictObject({
    precision: z.enum(PRECISIONS).optional().describe("of weights that are converted from safetensors"),
    gpu: z.boolean().optional().describe("run on the GPU"),
    contextTokens: z.int().min(64).default(8192).describe("the longest prompt and reply, if the model allows as much"),
    passageTokens: z.int().min(64).default(512).describe("longer texts are judged in parts of this size"),
    byParagraph: z.boolean().optional().describe("false has the judge read whole parts, and not single paragraphs"),
  }),
  async connect(name, { passageTokens, byParagraph = true, ...options }, { env, cacheDir, notify }) {
    const { openLocalEngine } = await import("../local/engine.ts");
    const engine = await openLocalEngine(name, { ...options, cacheDir, notify, threads: readThreads(env) });
    const choose = chooser(engine);
    return {
      name: engine.id,
      revision: engine.revision,
      contextTokens: engine.contextTokens,
      passageTokens,
      byParagraph,
      countTokens: byContent(engine.countTokens, 50_000),
      measureSpeed: engine.measureSpeed,
      isReady: engine.isReady,
      release: engine.release,
      async complete({ choice, ...request }) {
        if (choice) return choose({ ...request, choice });
        const { system, user, maxTokens, opening } = request;
        const { finish, ...reply } = await engine.generate(turnsOf(system, user), { maxTokens, opening });
        if (finish === "length")
          throw new TrialError("cut_off", `local:${engine.id}: the reply reached its token limit`);
        return { ...reply, text: (opening ?? "") + reply.text };
      },
    };
  },
});
