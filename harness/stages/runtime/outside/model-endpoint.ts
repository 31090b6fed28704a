import type { IncomingMessage, ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { z } from "zod";
import type { ConversePrompt } from "../../../../core/models/chat/converse.ts";
import { type AssistantTurn, type Message, type ToolCall, toolCall } from "../../../../core/models/chat/messages.ts";
import { orUndefined, problemsOf, TrialError } from "../../../../core/util/errors.ts";

const MAX_CALL_TOKENS = 400;
/** Any day, since a confined agent does not have this machine's time zone. */
const DATE = /Today's date: \w{3} \w{3} \d\d \d{4}/g;

const content = z
  .union([z.string(), z.array(z.object({ text: z.string().optional() }))])
  .nullish()
  .transform((given) => (Array.isArray(given) ? given.flatMap(({ text }) => text ?? []).join("\n") : (given ?? "")));

const call = z
  .object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) })
  .transform(({ id, function: { name, arguments: text } }) => ({ id, name, args: orUndefined(() => JSON.parse(text)) }))
  .pipe(toolCall);

const tool = z.object({
  name: z.string(),
  description: z.string().optional(),
  parameters: z.record(z.string(), z.unknown()).default({ type: "object" }),
});

const chatRequest = z.object({
  messages: z.array(
    z.object({ role: z.string(), content, tool_calls: z.array(call).nullish(), tool_call_id: z.string().optional() }),
  ),
  tools: z.array(z.object({ function: tool })).nullish(),
  stream: z.boolean().nullish(),
});

/** `states` has, by a turn's first call, what the provider needs back and OpenAI's format cannot carry. */
function promptOf({ messages, tools }: z.output<typeof chatRequest>, states: Map<string, unknown>): ConversePrompt {
  const isSystem = ({ role }: { role: string }): boolean => role === "system" || role === "developer";
  const [first, ...rest] = messages.filter((message) => !isSystem(message));
  const made = new Map<string | undefined, ToolCall>();
  const messageOf = ({ role, content: text, tool_calls, tool_call_id }: (typeof rest)[number]): Message => {
    const calls = tool_calls ?? [];
    for (const one of calls) made.set(one.id, one);
    if (role === "assistant") return { role, text, calls, state: calls[0] && states.get(calls[0].id) };
    const answered = made.get(tool_call_id);
    return answered ? { role: "tool", call: answered, text } : { role: "user", text };
  };
  return {
    system: messages.flatMap((message) => (isSystem(message) ? message.content : [])).join("\n"),
    user: first?.content ?? "",
    tools: (tools ?? []).map((one) => one.function),
    messages: rest.map(messageOf),
    maxTokens: MAX_CALL_TOKENS,
  };
}

function completionOf({ text, calls }: AssistantTurn, stream: boolean): string {
  const tool_calls = calls.map(({ id, name, args }, index) => ({
    index,
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  // An agent may take an empty last reply for a fault.
  const message = {
    role: "assistant",
    ...(calls.length > 0 ? { content: text, tool_calls } : { content: text || "." }),
  };
  return JSON.stringify({
    id: "completion",
    object: stream ? "chat.completion.chunk" : "chat.completion",
    created: 0,
    model: "model",
    choices: [{ index: 0, [stream ? "delta" : "message"]: message, finish_reason: calls[0] ? "tool_calls" : "stop" }],
  });
}

/** Answers the requests of OpenAI's Chat Completions, for one run of an agent in `folder`. */
export function modelEndpoint(answer: (prompt: ConversePrompt) => Promise<AssistantTurn>, folder: string) {
  const states = new Map<string, unknown>();
  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    // Agents tell their model the folder and the date, which would keep every prompt from the call cache.
    const body = (await readText(request)).replaceAll(folder, "/trial").replace(DATE, "");
    const { data, error } = chatRequest.safeParse(orUndefined(() => JSON.parse(body)));
    if (error) throw new TrialError("crash", `the agent's request to {{modelUrl}} is malformed: ${problemsOf(error)}`);
    const turn = await answer(promptOf(data, states));
    if (turn.calls[0]) states.set(turn.calls[0].id, turn.state);
    const completion = completionOf(turn, data.stream === true).replace(/\/trial(?=\/(?:home|work)\b)/g, () => folder);
    response
      .writeHead(200, { "content-type": data.stream ? "text/event-stream" : "application/json" })
      .end(data.stream ? `data: ${completion}\n\ndata: [DONE]\n\n` : completion);
  };
}
