import type { OpenAI } from "openai";
import { z } from "zod";
import { type ChatReply, defineProvider } from "../../plugins/provider.ts";
import { InputError, TrialError } from "../../util/errors.ts";
import { sha256 } from "../../util/hash.ts";
import { once } from "../../util/memo.ts";
import { classify, retryAfterMs } from "./http-faults.ts";

function replyOf(model: string, completion: Partial<OpenAI.ChatCompletion> | undefined): ChatReply {
  const choice = completion?.choices?.[0];
  if (choice?.finish_reason === "content_filter")
    throw new TrialError("filtered", `${model}: the provider's filter blocked the reply`);
  if (choice?.message?.refusal) throw new TrialError("refusal", `${model} refused`);
  if (choice?.finish_reason === "length")
    throw new TrialError("cut_off", `${model}: the reply reached its token limit`);
  if (typeof choice?.message?.content !== "string")
    throw new TrialError("unreadable", `${model}: the reply holds no text`);
  return {
    text: choice.message.content,
    inputTokens: completion?.usage?.prompt_tokens,
    outputTokens: completion?.usage?.completion_tokens,
    // llama.cpp answers with the path of its weights.
    served: completion?.model?.replace(/^(?:[a-z]:)?[\\/].*[\\/]/i, ""),
  };
}

export const openai = defineProvider({
  id: "openai",
  description: "openai:NAME, with OPENAI_API_KEY; OPENAI_BASE_URL reaches Ollama, vLLM, llama.cpp and the like",
  options: z.strictObject({
    temperature: z.number().min(0).nullable().default(0).describe("null sends none, for models that refuse one"),
    reasoningEffort: z.enum(["none", "minimal", "low", "medium", "high"]).optional().describe("sent only if set"),
    thinkingTokens: z.int().min(0).optional().describe("room for thinking: 8192, or 1024 with a base URL"),
    contextTokens: z.int().min(1024).optional().describe("100000, or 4096 with a base URL"),
  }),
  connect(name, options, { env }) {
    const model = `openai:${name}`;
    const key = env.OPENAI_API_KEY?.trim() || undefined;
    const baseURL = env.OPENAI_BASE_URL?.trim() || undefined;
    if (baseURL && !(/^https?:\/\//i.test(baseURL) && URL.canParse(baseURL))) {
      throw new InputError("OPENAI_BASE_URL must be a URL, such as http://localhost:11434/v1.");
    }
    const sdk = once(async () => {
      const { OpenAI, APIError } = await import("openai");
      return { APIError, client: new OpenAI({ apiKey: key ?? "unused", baseURL, maxRetries: 0, logLevel: "off" }) };
    });

    return {
      // One name can mean different models on different servers. The address itself may be private.
      revision: baseURL && `server-${sha256(baseURL).slice(0, 8)}`,
      // Some local servers cut a long prompt without a word, at a context that is small by default.
      contextTokens: options.contextTokens ?? (baseURL ? 4096 : 100_000),
      unavailable:
        key || baseURL ? undefined : `${model} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.`,
      async complete({ system, user, maxTokens }, signal) {
        const { client, APIError } = await sdk();
        const limit = maxTokens + (options.thinkingTokens ?? (baseURL ? 1024 : 8192));
        const body: OpenAI.ChatCompletionCreateParamsNonStreaming = {
          model: name,
          messages: [
            { role: "system", content: system },
            { role: "user", content: user },
          ],
          temperature: options.temperature ?? undefined,
          reasoning_effort: options.reasoningEffort,
          // OpenAI's newer models refuse the old name, and several other servers know no other.
          ...(baseURL ? { max_tokens: limit } : { max_completion_tokens: limit }),
        };
        const completion = await client.chat.completions.create(body, { signal }).catch((error: unknown) => {
          const fault = error instanceof APIError ? error : undefined;
          throw classify({
            model,
            keyVariable: "OPENAI_API_KEY",
            key,
            status: fault?.status,
            message: `${fault?.message} ${fault?.code ?? ""}`.trim(),
            delayMs: retryAfterMs(fault?.headers),
            quotaSpent: [fault?.code, fault?.type].includes("insufficient_quota"),
            filtered: ["content_filter", "content_policy_violation", "invalid_prompt"].includes(fault?.code ?? ""),
          });
        });
        return replyOf(model, completion);
      },
    };
  },
});
