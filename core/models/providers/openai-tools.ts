import type { OpenAI } from "openai";
import { z } from "zod";
import { orUndefined, TrialError } from "../../util/errors.ts";
import { type AssistantTurn, type Conversation, callId, type Message, toolCall } from "../chat/messages.ts";
import { wellFormed } from "../endpoint.ts";
import { lenient } from "./api-fetch.ts";

/** Servers want these back with a turn: DeepSeek's and OpenRouter's reasoning, and Google's thought signatures. */
const state = z.object({
  reasoning_content: lenient(z.string()),
  reasoning_details: lenient(z.array(z.unknown())),
  tool_calls: lenient(z.array(z.object({ extra_content: z.unknown().optional() }))),
});

const called = z.object({
  tool_calls: z
    .array(
      z.object({
        id: lenient(z.string()),
        function: z.object({ name: z.string(), arguments: z.unknown().optional() }),
      }),
    )
    .nullish(),
});

/** The API has a string of JSON. Some servers give the object itself, or nothing for a tool with no arguments. */
const argsOf = (given: unknown): unknown =>
  typeof given === "string" && given.trim() !== "" ? JSON.parse(given) : given || {};

export function callsIn(model: string, message: unknown, conversation: Conversation): Omit<AssistantTurn, "text"> {
  const calls = orUndefined(() =>
    (called.parse(message ?? {}).tool_calls ?? []).map(({ id, function: { name, arguments: given } }, index) =>
      toolCall.parse({ id: id || callId(conversation, index), name, args: argsOf(given) }),
    ),
  );
  if (!calls) throw new TrialError("unreadable", `${model}: a tool call is malformed`);
  return { calls, state: state.parse(message ?? {}) };
}

function messageOf(message: Message): OpenAI.ChatCompletionMessageParam {
  const content = wellFormed(message.text);
  if (message.role === "user") return { role: "user", content };
  if (message.role === "tool") return { role: "tool", tool_call_id: message.call.id, content };
  const { tool_calls: extras, ...reasoning } = state.parse(message.state ?? {});
  const calls = message.calls.map(({ id, name, args }, index) => ({
    ...extras?.[index],
    id,
    type: "function" as const,
    function: { name, arguments: JSON.stringify(args) },
  }));
  // The API refuses an empty list of calls.
  return { role: "assistant", content, ...reasoning, ...(calls.length > 0 && { tool_calls: calls }) };
}

export const messagesOf = (conversation: Conversation | undefined): OpenAI.ChatCompletionMessageParam[] =>
  conversation?.messages.map(messageOf) ?? [];

export const toolsOf = (conversation: Conversation | undefined): OpenAI.ChatCompletionTool[] | undefined =>
  conversation?.tools.length ? conversation.tools.map((tool) => ({ type: "function", function: tool })) : undefined;
