import { z } from "zod";

export interface Tool {
  name: string;
  description?: string;
  /** A JSON Schema of type `object`. */
  parameters: Record<string, unknown>;
}

export const toolCall = z.object({ id: z.string(), name: z.string(), args: z.record(z.string(), z.unknown()) });
export type ToolCall = z.infer<typeof toolCall>;

/** What the model said and called in one reply. */
export const assistantTurn = z.object({
  text: z.string(),
  calls: z.array(toolCall),
  /** JSON that the provider needs back unchanged with this turn, such as Gemini's thought signatures. */
  state: z.unknown().optional(),
});
export type AssistantTurn = z.infer<typeof assistantTurn>;

/** An assistant's turn is followed by one `tool` message for each of its calls, in their order. */
export type Message =
  | { role: "user"; text: string }
  | ({ role: "assistant" } & AssistantTurn)
  | { role: "tool"; call: ToolCall; text: string; failed?: boolean };

export interface Conversation {
  tools: Tool[];
  /** All that follows the request's `user` message. */
  messages: Message[];
}

/** The text that takes up context. A provider's `state` is left out: its size says nothing of its tokens. */
export function conversationText(conversation: Conversation | undefined): string {
  if (!conversation) return "";
  const textOf = (message: Message): string =>
    message.role === "assistant" ? message.text + JSON.stringify(message.calls) : message.text;
  return [JSON.stringify(conversation.tools), ...conversation.messages.map(textOf)].join("\n");
}

/** For a call that its server gave no id. It is unique within the conversation, and the same in a replay. */
export const callId = ({ messages }: Conversation, index: number): string => `call_${messages.length}_${index}`;
