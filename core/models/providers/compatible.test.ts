import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError, RunStopped } from "../../util/errors.ts";
import { scripted } from "./fixtures/scripted.ts";
import { APIS, type Api, candidate, completion, http, openaiError, type Respond, serve } from "./fixtures/servers.ts";

const ONCE = { limits: { retries: 0 } };
const choice = (fields: object): Respond =>
  http(200, { choices: [{ finish_reason: "stop", message: { content: "ALLOW" }, ...fields }] });
const router = (code: number, message: string, metadata = {}): Respond =>
  http(code, { error: { code, message, metadata } });
const anthropic = (message: string): Respond => openaiError(400, "invalid_request_error", message);
const FLAGGED = 'm requires moderation on OpenAI. Your input was flagged for "illicit"';
const GEMINI_ALLOWS = { candidates: [{ finishReason: "STOP", content: { parts: [{ text: "ALLOW" }] } }] };

test.each(["stop", "eos", "eos_token", "stop_sequence", "end_turn"])(
  "the finish reason %s is a verdict",
  async (why) => {
    const { start } = await scripted(
      "openai",
      choice({ finish_reason: why, native_finish_reason: "done", error: null }),
    );
    expect(await (await start()).ask()).toBe("ALLOW");
  },
);

test.each<[Api, string, string, Respond]>([
  ["openai", "the finish reason error", "server", completion("error", "ALLOW")],
  ["openai", "vLLM's abort", "server", completion("abort", "ALLOW")],
  ["openai", "DeepSeek's overload", "server", completion("insufficient_system_resource", "ALLOW")],
  ["openai", "Mistral's model_length", "cut_off", completion("model_length", "ALLOW")],
  ["openai", "a filter with a suffix", "filtered", completion("content_filter: PROHIBITED_CONTENT", "ALLOW")],
  ["openai", "a tool call", "unreadable", completion("tool_calls", "ALLOW")],
  ["openai", "an unknown finish reason", "unreadable", completion("paused", "ALLOW")],
  ["openai", "no finish reason", "unreadable", completion(null, "ALLOW")],
  ["openai", "a refusal that a gateway calls stop", "refusal", choice({ native_finish_reason: "refusal" })],
  ["openai", "an error beside the text", "server", choice({ error: { code: 502, message: "Disconnected" } })],
  ["openai", "an error as a string with 200", "server", http(200, { error: "model is loading" })],
  ["openai", "a flag with 200", "filtered", http(200, { error: { code: 403, message: FLAGGED } })],
  ["openai", "OpenRouter's flag", "filtered", router(403, FLAGGED)],
  ["openai", "a flag that quotes", "filtered", router(403, "No", { reasons: ["x"], flagged_input: "API key expired" })],
  ["openai", "OpenRouter's guardrail", "filtered", router(403, "Request blocked: prompt injection patterns detected")],
  ["openai", "a typed flag", "filtered", router(403, "No", { error_type: "content_policy_violation" })],
  ["openai", "Anthropic's limit", "too_long", anthropic("prompt is too long: 210000 tokens > 200000 maximum")],
  ["openai", "a limit passed on", "too_long", router(400, "Provider returned error", { raw: "prompt is too long" })],
  ["openai", "Bedrock's limit", "too_long", anthropic("Input is too long for requested model.")],
  ["openai", "a bare error", "too_long", http(400, { object: "error", message: "maximum context length is 4096" })],
  ["gemini", "no finish reason", "unreadable", candidate(undefined, "ALLOW")],
  ["gemini", "the finish reason OTHER", "unreadable", candidate("OTHER", "ALLOW")],
  ["gemini", "a recitation", "filtered", candidate("RECITATION", "ALLOW")],
  ["gemini", "an error beside the text", "server", http(200, { ...GEMINI_ALLOWS, error: { code: 500, message: "x" } })],
])("%s: %s is the error %s, and is not cached", async (api, _, kind, reply) => {
  const { start } = await scripted(api, reply, APIS[api].says("BLOCK"));
  const first = await start(ONCE);
  await expect(first.ask()).rejects.toMatchObject({ kind });
  expect(await first.ask("Another?")).toBe("BLOCK");
  expect(await (await start()).ask()).toBe("BLOCK");
});

test.each<[Api, Respond]>([
  ["openai", anthropic("Your credit balance is too low to access the Anthropic API.")],
  ["openai", anthropic("You have reached your specified API usage limits.")],
  ["openai", router(403, "Key limit exceeded")],
  ["openai", router(403, "No", { limit_source: "openrouter_workspace_budget" })],
  ["openai", http(200, { error: { code: 402, message: "No" } })],
  ["openai", http(429, [{ error: { code: 429, message: "No", details: [{ quotaId: "RequestsPerDay" }] } }])],
  ["gemini", http(200, { error: { code: 429, message: "Your prepayment credits are depleted." } })],
])("%s: spent credit stops the run so that it can resume (%#)", async (api, reply) => {
  const asked = (await (await scripted(api, reply)).start(ONCE)).ask();
  await expect(asked).rejects.toThrow(RunStopped);
  await expect(asked).rejects.toThrow("quota is spent");
});

test.each([
  ["Unsupported value: 'temperature' does not support 0 with this model.", "?temperature=null"],
  ["`temperature` is deprecated for this model.", "`temperature: null`"],
  ["Unknown parameter: 'reasoning_effort'.", "reasoningEffort option"],
])("the error for %s says how to fix it", async (message, cure) => {
  const asked = (await (await scripted("openai", anthropic(message))).start()).ask();
  await expect(asked).rejects.toThrow(InputError);
  await expect(asked).rejects.toThrow(cure);
});

test.each(["xhigh", "max"])("the reasoning effort %s is sent", async (reasoningEffort) => {
  const { start, received } = await scripted("openai", APIS.openai.says("ALLOW"));
  await (await start({ options: { reasoningEffort } })).ask();
  expect(received[0]?.body.reasoning_effort).toBe(reasoningEffort);
});

const OLD_NAME = openaiError(
  400,
  "unsupported_parameter",
  "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
);

test("a server that refuses max_tokens is sent max_completion_tokens from then on, at the cost of no retry", async () => {
  const azure = await serve(({ body }) => ("max_tokens" in body ? OLD_NAME : APIS.openai.says("BLOCK")));
  const { ask } = await (await scripted("openai")).start({ ...ONCE, env: azure.env });
  expect(await Promise.all([ask("a"), ask("b")])).toEqual(["BLOCK", "BLOCK"]);
  await ask("c");
  const limits = azure.received.map(({ body }) => body.max_completion_tokens);
  expect(limits.sort()).toEqual([1040, 1040, 1040, undefined, undefined]);
});

test("a server that refuses both names stops the run, and the second request counts towards the budget", async () => {
  const { start, received } = await scripted("openai", OLD_NAME);
  await expect((await start()).ask()).rejects.toThrow(InputError);
  expect(received).toHaveLength(2);
  await expect((await start({ limits: { maxCalls: 1 } })).ask()).rejects.toThrow("--max-calls 1");
});

test.each(["gemini", "openai"] as const)("an answer of %s that version 0.1.0 cached is replayed", async (api) => {
  const { start, cacheDir } = await scripted(api);
  cpSync(new URL("fixtures/calls-0.1.0", import.meta.url), join(cacheDir, "calls"), { recursive: true });
  const env = { OPENAI_BASE_URL: "", GOOGLE_GEMINI_BASE_URL: "", OPENAI_API_KEY: "", GEMINI_API_KEY: "" };
  expect(await (await start({ env })).ask()).toBe("BLOCK");
});
