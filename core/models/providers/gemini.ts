import type { GenerateContentConfig, GenerateContentResponse } from "@google/genai";
import { z } from "zod";
import { InputError, TrialError } from "../../util/errors.ts";
import { once } from "../../util/memo.ts";
import { Resend } from "../chat/dispatcher.ts";
import { readBaseUrl, readKey, serverRevision } from "../endpoint.ts";
import { type ChatReply, type ChatRequest, defineProvider } from "../provider.ts";
import { createApiFetch } from "./api-fetch.ts";
import { finishedText } from "./finish-reason.ts";
import { contentsOf, toolsOf, turnOf } from "./gemini-tools.ts";
import { classify, mayRefuseLogprobs } from "./http-faults.ts";
import { labelProbabilities, type Position, TOP_TOKENS } from "./log-probabilities.ts";
import { toolCalling, toolError } from "./tool-calling.ts";

const HARMS = ["HARASSMENT", "HATE_SPEECH", "SEXUALLY_EXPLICIT", "DANGEROUS_CONTENT"];

const options = z.strictObject({
  temperature: z.number().min(0).nullable().default(0).describe("null sends none"),
  thinkingLevel: z.enum(["minimal", "low", "medium", "high"]).optional().describe("for Gemini 3; sent only if set"),
  thinkingBudget: z.int().min(-1).optional().describe("for Gemini 2.5; sent only if set"),
  thinkingTokens: z.int().min(0).default(8192).describe("room for thinking"),
  safety: z
    .enum(["OFF", "BLOCK_NONE", "BLOCK_ONLY_HIGH", "BLOCK_MEDIUM_AND_ABOVE", "BLOCK_LOW_AND_ABOVE"])
    .optional()
    .describe("the threshold for every harm category; sent only if set"),
  contextTokens: z.int().min(1024).default(200_000).describe("longer texts are split"),
  toolCalling,
});

function settingsOf(chosen: z.output<typeof options>): GenerateContentConfig {
  const { temperature, thinkingLevel, thinkingBudget, safety } = chosen;
  const thinks = thinkingLevel !== undefined || thinkingBudget !== undefined;
  // The SDK's enums hold these same strings, and importing them would load it for every command.
  return {
    temperature: temperature ?? undefined,
    thinkingConfig: thinks ? { thinkingLevel: thinkingLevel?.toUpperCase(), thinkingBudget } : undefined,
    safetySettings: safety && HARMS.map((harm) => ({ category: `HARM_CATEGORY_${harm}`, threshold: safety })),
  } as GenerateContentConfig;
}

/** The API's JSON leaves out a number that is 0. */
function positionsOf(response: GenerateContentResponse): Position[] {
  const { chosenCandidates, topCandidates } = response.candidates?.[0]?.logprobsResult ?? {};
  return (chosenCandidates ?? []).map((chosen, index) => ({
    token: chosen.token ?? "",
    top: (topCandidates?.[index]?.candidates ?? []).map(({ token, logProbability }) => ({
      token: token ?? "",
      logprob: logProbability ?? 0,
    })),
  }));
}

function replyOf(model: string, response: GenerateContentResponse, { choice, conversation }: ChatRequest): ChatReply {
  const filter = response.promptFeedback?.blockReason;
  if (filter) throw new TrialError("filtered", `${model}: the provider's filter gave ${filter}`);
  const usage = response.usageMetadata;
  const [candidate] = response.candidates ?? [];
  const turn = conversation && turnOf(candidate?.content?.parts ?? [], conversation);
  const text = finishedText(model, candidate?.finishReason, (turn ?? response).text);
  return {
    ...turn,
    text,
    probabilities: labelProbabilities(text, positionsOf(response), choice?.labels),
    inputTokens: usage?.promptTokenCount,
    outputTokens: usage && (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
    served: response.modelVersion,
  };
}

export const gemini = defineProvider({
  id: "gemini",
  description: "gemini:NAME, with GEMINI_API_KEY",
  options,
  async connect(name, chosen, { env }) {
    const model = `gemini:${name}`;
    if (chosen.thinkingLevel !== undefined && chosen.thinkingBudget !== undefined)
      throw new InputError(`${model} takes thinkingLevel or thinkingBudget, and not both.`);
    const apiKey = readKey(env, "GEMINI_API_KEY");
    const baseUrl = readBaseUrl(env, "GOOGLE_GEMINI_BASE_URL");
    // Loaded here, or it would count towards the first call's latency and time-out.
    const { GoogleGenAI } = await import("@google/genai");
    const fetch = await createApiFetch(env);
    const client = once(() => new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl, fetch } }));
    let givesLogprobs = true;
    const account = { model, keyVariable: "GEMINI_API_KEY", key: apiKey };
    return {
      revision: serverRevision(baseUrl),
      contextTokens: chosen.contextTokens,
      callsTools: chosen.toolCalling !== "json",
      unavailable: apiKey ? undefined : `${model} needs GEMINI_API_KEY.`,
      async complete(request, abortSignal) {
        const { system, user, maxTokens, choice, conversation } = request;
        const maxOutputTokens = maxTokens + Math.max(chosen.thinkingTokens, chosen.thinkingBudget ?? 0);
        const logprobs = choice && givesLogprobs && { responseLogprobs: true, logprobs: TOP_TOKENS };
        const config = {
          ...settingsOf(chosen),
          ...logprobs,
          systemInstruction: system,
          maxOutputTokens,
          tools: toolsOf(conversation),
          abortSignal,
        };
        const response = await client()
          .models.generateContent({ model: name, contents: contentsOf(user, conversation), config })
          .catch((error: unknown) => {
            if (logprobs && mayRefuseLogprobs(account, error)) {
              givesLogprobs = false;
              throw new Resend("the model gives no log-probabilities");
            }
            throw (conversation && toolError(model, error)) ?? classify(account, error);
          });
        return replyOf(model, response, request);
      },
    };
  },
});
