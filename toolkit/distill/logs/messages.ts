import { z } from "zod";
import { asText, type Entry, fieldOf, inside, type LogEvent, parsed, textOf } from "./events.ts";
import { userEvents } from "./user-words.ts";

const invocation = z.object({ name: z.string(), arguments: z.unknown().optional() });
const toolCall = z.preprocess(
  (call) => {
    // A custom tool takes one free text.
    const custom = fieldOf(call, "custom");
    const named = { name: fieldOf(custom, "name"), arguments: { input: fieldOf(custom, "input") } };
    return custom ? { id: fieldOf(call, "id"), function: named } : call;
  },
  z.object({ id: z.string().nullish(), function: invocation }),
);

/** No field for reasoning is named here, so none is read. */
const message = z.object({
  role: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["system", "developer", "user", "assistant", "tool", "function"])),
  content: z.unknown().optional(),
  tool_calls: z.array(toolCall).nullish(),
  function_call: invocation.nullish(),
  tool_call_id: z.string().nullish(),
  is_error: z.boolean().nullish(),
  status: z.unknown().optional(),
});

const toolUse = z.object({ id: z.string().nullish(), name: z.string(), input: z.unknown().optional() });
const toolResult = z.object({
  tool_use_id: z.string().nullish(),
  content: z.unknown().optional(),
  is_error: z.boolean().nullish(),
});

/** Anthropic's blocks. Those of tools that its server runs have a prefix, as in `web_search_tool_result`. */
function blockEvents(block: Entry): LogEvent[] {
  const type = String(fieldOf(block.value, "type"));
  if (type.endsWith("tool_use")) {
    const { id, name, input } = parsed(toolUse, block);
    return [{ kind: "call", id, name, input }];
  }
  if (!type.endsWith("tool_result")) return [];
  const { tool_use_id, content, is_error } = parsed(toolResult, block);
  const isError = String(fieldOf(content, "type")).endsWith("_error") || is_error;
  return [{ kind: "result", id: tool_use_id, content: textOf(content), isError }];
}

/** One message of Anthropic's Messages API, or of OpenAI's Chat Completions or Responses API. */
export function messageEvents(entry: Entry): LogEvent[] {
  const { role, content, tool_calls, function_call, tool_call_id, is_error, status } = parsed(message, entry);
  const text = textOf(content);
  if (role === "system" || role === "developer") return [{ kind: "context", text }];
  if (role === "tool" || role === "function") {
    const isError = /^"?(?:error|failed)"?$/.test(asText(status)) || is_error;
    return [{ kind: "result", id: tool_call_id, content: text, isError }];
  }
  const blocks: unknown[] = Array.isArray(content) ? content : [];
  const events = blocks.flatMap((value, nth) => blockEvents(inside(entry, value, "content", nth)));
  if (role === "user") return [...events, ...userEvents(text)];

  const invoked = tool_calls?.length ? tool_calls : function_call ? [{ id: null, function: function_call }] : [];
  for (const { id, function: called } of invoked)
    events.push({ kind: "call", id, name: called.name, input: called.arguments });
  const isReply = text.trim() !== "" && events.at(-1)?.kind !== "call";
  return isReply ? [...events, { kind: "reply", isQuestion: text.trimEnd().endsWith("?") }] : events;
}
