import type { OpenAI } from "openai";
import { z } from "zod";
import { TrialError } from "../../util/errors.ts";
import { Resend } from "../chat/dispatcher.ts";
import { estimateTokens } from "../chat/language-model.ts";
import { conversationText } from "../chat/messages.ts";
import { readBaseUrl, readKey, serverRevision, wellFormed } from "../endpoint.ts";
import { type ChatReply, type ChatRequest, defineProvider } from "../provider.ts";
import { createApiFetch, lenient } from "./api-fetch.ts";
import { finishError, finishedText } from "./finish-reason.ts";
import { classify, errorReplyOf, malformedReply, mayRefuseLogprobs } from "./http-faults.ts";
import { labelProbabilities, TOP_TOKENS } from "./log-probabilities.ts";
import { callsIn, messagesOf, toolsOf } from "./openai-tools.ts";
import { toolCalling, toolError } from "./tool-calling.ts";

const HOSTED_URL = "https://api.openai.com/v1";
/** The dispatcher enforces timeouts, so the SDK's own ten-minute limit is disabled. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
const TEMPLATE_TOKENS = 64;

const tokenShape = z.object({ token: z.string(), logprob: z.number() });
const logprobsShape = z.object({
  content: z.array(z.object({ token: z.string(), top_logprobs: z.array(tokenShape) })),
});

const completionShape = z.object({
  choices: z.array(
    z.object({
      finish_reason: lenient(z.string()),
      /** The reason that OpenRouter was given, which it may have turned into "stop". */
      native_finish_reason: lenient(z.string()),
      message: lenient(z.looseObject({ content: lenient(z.string()), refusal: lenient(z.string()) })),
      logprobs: lenient(logprobsShape),
    }),
  ),
  usage: lenient(z.object({ prompt_tokens: lenient(z.number()), completion_tokens: lenient(z.number()) })),
  model: lenient(z.string()),
});

function replyOf(model: string, body: unknown, { choice: asked, conversation }: ChatRequest): ChatReply {
  const completion = completionShape.safeParse(body).data;
  if (!completion) throw malformedReply();
  const choice = completion.choices[0];
  if (choice?.message?.refusal) throw new TrialError("refusal", `${model} refused`);
  const nativeError = finishError(model, choice?.native_finish_reason);
  if (nativeError) throw nativeError;
  const isCalling = conversation && /^tool_(?:calls|use)$/.test(choice?.finish_reason ?? "");
  const content = choice?.message?.content ?? (conversation && "");
  const text = finishedText(model, isCalling ? "stop" : choice?.finish_reason, content);
  const positions = choice?.logprobs?.content.map(({ token, top_logprobs }) => ({ token, top: top_logprobs }));
  return {
    ...(conversation && callsIn(model, choice?.message, conversation)),
    text,
    probabilities: labelProbabilities(text, positions ?? [], asked?.labels),
    inputTokens: completion.usage?.prompt_tokens,
    outputTokens: completion.usage?.completion_tokens,
    // Some servers answer with the path of their weights.
    served: completion.model?.replace(/^(?:[a-z]:)?[\\/].*[\\/]/i, ""),
  };
}

const asksForNewLimitName = (error: unknown): boolean =>
  /\buse \W?max_completion_tokens/i.test(errorReplyOf(error)?.error.message ?? "");

/** The server that the environment names, for chat and for embeddings. */
export function openaiServer(name: string, env: NodeJS.ProcessEnv) {
  const model = `openai:${name}`;
  const key = readKey(env, "OPENAI_API_KEY");
  const baseURL = readBaseUrl(env, "OPENAI_BASE_URL") ?? HOSTED_URL;
  const ownServer = baseURL !== HOSTED_URL;
  return {
    account: { model, keyVariable: "OPENAI_API_KEY", key },
    baseURL,
    ownServer,
    revision: ownServer ? serverRevision(baseURL) : undefined,
    unavailable:
      key || ownServer ? undefined : `${model} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.`,
  };
}

export const openai = defineProvider({
  id: "openai",
  description: "openai:NAME, with OPENAI_API_KEY; OPENAI_BASE_URL reaches Ollama, vLLM, llama.cpp and the like",
  options: z.strictObject({
    temperature: z.number().min(0).nullable().default(0).describe("null sends none, for models that refuse one"),
    reasoningEffort: z
      .enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"])
      .optional()
      .describe("sent only if set"),
    thinkingTokens: z.int().min(0).optional().describe("room for thinking: 8192, or 1024 with a base URL"),
    contextTokens: z.int().min(1024).optional().describe("100000, or 4096 with a base URL"),
    toolCalling,
  }),
  async connect(name, options, { env }) {
    const { account, baseURL, ownServer, revision, unavailable } = openaiServer(name, env);
    const { model, key } = account;
    // Some local servers silently truncate long prompts, and their default context is small.
    const { contextTokens = ownServer ? 4096 : 100_000, thinkingTokens = ownServer ? 1024 : 8192 } = options;
    // Loaded here, or it would count towards the first call's latency and time-out.
    const { OpenAI } = await import("openai");
    const client = new OpenAI({
      apiKey: key ?? "unused",
      baseURL,
      maxRetries: 0,
      timeout: NO_TIMEOUT_MS,
      logLevel: "off",
      fetch: await createApiFetch(env),
    });
    // Reasoning models reject `max_tokens`, while several other servers ignore `max_completion_tokens`.
    let limitName: "max_tokens" | "max_completion_tokens" = ownServer ? "max_tokens" : "max_completion_tokens";
    let givesLogprobs = true;

    return {
      revision,
      contextTokens,
      callsTools: options.toolCalling !== "json",
      unavailable,
      async complete(request, signal) {
        const { system, user, maxTokens, choice, conversation } = request;
        // vLLM refuses a request whose prompt and token limit together exceed the context.
        const room = ownServer
          ? contextTokens - estimateTokens(system + user + conversationText(conversation)) - TEMPLATE_TOKENS
          : Number.POSITIVE_INFINITY;
        const limit = Math.max(maxTokens, Math.min(maxTokens + thinkingTokens, room));
        const body: OpenAI.ChatCompletionCreateParamsNonStreaming = {
          model: name,
          messages: [
            { role: "system", content: system },
            { role: "user", content: wellFormed(user) },
            ...messagesOf(conversation),
          ],
          tools: toolsOf(conversation),
          temperature: options.temperature ?? undefined,
          reasoning_effort: options.reasoningEffort,
          [limitName]: limit,
          ...(choice && givesLogprobs && { logprobs: true, top_logprobs: TOP_TOKENS }),
        };
        const completion = await client.chat.completions.create(body, { signal }).catch((error: unknown) => {
          if ("max_tokens" in body && asksForNewLimitName(error)) {
            limitName = "max_completion_tokens";
            throw new Resend("the server takes max_completion_tokens");
          }
          if (body.logprobs && mayRefuseLogprobs(account, error)) {
            givesLogprobs = false;
            throw new Resend("the server gives no log-probabilities");
          }
          throw (conversation && toolError(model, error)) ?? classify(account, error);
        });
        return replyOf(model, completion, request);
      },
    };
  },
});
