import type { Content, Tool as GeminiTool, Part } from "@google/genai";
import { type AssistantTurn, type Conversation, callId } from "../chat/messages.ts";
import { wellFormed } from "../endpoint.ts";

/** Google's placeholder for a call that reaches Gemini 3 without the signature that it came with. */
const NO_SIGNATURE = "skip_thought_signature_validator";

/** The parts are kept whole, since Gemini 3 refuses a conversation whose thought signatures were dropped or moved. */
export function turnOf(parts: Part[], conversation: Conversation): AssistantTurn {
  return {
    text: parts.map(({ text, thought }) => (thought ? "" : (text ?? ""))).join(""),
    calls: parts
      .flatMap(({ functionCall }) => functionCall ?? [])
      .map(({ id, name = "", args = {} }, index) => ({ id: id || callId(conversation, index), name, args })),
    state: parts,
  };
}

function partsOf({ text, calls, state }: AssistantTurn): Part[] {
  if (Array.isArray(state)) return state;
  return [
    ...(text ? [{ text: wellFormed(text) }] : []),
    ...calls.map(({ name, args }) => ({ functionCall: { name, args }, thoughtSignature: NO_SIGNATURE })),
  ];
}

export function contentsOf(user: string, conversation: Conversation | undefined): Content[] {
  const contents: { role: string; parts: Part[] }[] = [{ role: "user", parts: [{ text: wellFormed(user) }] }];
  for (const message of conversation?.messages ?? []) {
    const text = wellFormed(message.text);
    if (message.role === "assistant") contents.push({ role: "model", parts: partsOf(message) });
    else if (message.role === "user") contents.push({ role: "user", parts: [{ text }] });
    else {
      const { id, name } = message.call;
      const asked = contents.findLast(({ role }) => role === "model")?.parts;
      const isOwnId = asked?.some(({ functionCall }) => functionCall?.id === id);
      const response = message.failed ? { error: text } : { output: text };
      // The results of parallel calls must come in one message.
      if (!contents.at(-1)?.parts[0]?.functionResponse) contents.push({ role: "user", parts: [] });
      contents.at(-1)?.parts.push({ functionResponse: { ...(isOwnId && { id }), name, response } });
    }
  }
  return contents.filter(({ parts }) => parts.length > 0);
}

export function toolsOf(conversation: Conversation | undefined): GeminiTool[] | undefined {
  const functionDeclarations = conversation?.tools.map(({ parameters, ...tool }) => ({
    ...tool,
    parametersJsonSchema: parameters,
  }));
  return functionDeclarations?.length ? [{ functionDeclarations }] : undefined;
}
