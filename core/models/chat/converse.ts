import { TrialError, type TrialErrorKind } from "../../util/errors.ts";
import { lineOf, linePrompt, readLine } from "./json-lines.ts";
import type { LanguageModel } from "./language-model.ts";
import { type AssistantTurn, type Conversation, callId, type Message, type ToolCall } from "./messages.ts";
import { isRefusal } from "./replies.ts";

/** The provider's own tool calling, or one call a turn as a line of JSON in the reply's text. */
export type ToolCalling = "native" | "json";

export interface ConversePrompt extends Conversation {
  system: string;
  user: string;
  /** Room for one call. */
  maxTokens: number;
  /** The call that a dry run assumes. Without one, it assumes that the model is done. */
  sample?: Omit<ToolCall, "id">;
}

/** With no calls, the model is done or has `refused`. Add it to the messages as `{ role: "assistant", ...turn }`. */
export interface Conversed {
  turn: AssistantTurn;
  refused: boolean;
  toolCalling: ToolCalling;
}

/** A native reply may hold several calls, or a closing summary. */
const NATIVE_REPLY_TOKENS = 512;
const SILENT: AssistantTurn = { text: "", calls: [] };
const REMINDERS: Record<ToolCalling, string> = {
  native: "Your reply could not be read. Call a tool, with a JSON object as its arguments, or answer in plain words.",
  json: "Your reply was not one line of JSON.",
};

const isKind = (error: unknown, kind: TrialErrorKind): boolean => error instanceof TrialError && error.kind === kind;

/** A server that cannot parse its model's calls passes them on as text, which must not count as being done. */
function isUsable({ text, calls }: AssistantTurn, { tools, messages }: Conversation): boolean {
  if (calls.length > 0) return true;
  // Models often have nothing to add to their last call's result.
  if (text === "") return messages.some(({ role }) => role === "tool");
  const named = [...text.matchAll(/"(?:name|tool)"\s*:\s*"([^"]+)"|<function=([^>]+)>/g)];
  const namesTool = named.some(([, quoted, tagged]) => tools.some(({ name }) => name === (quoted ?? tagged)));
  return !namesTool && !/<\|?tool_call|\[TOOL_CALLS\]/.test(text);
}

async function natively(
  callTools: NonNullable<LanguageModel["callTools"]>,
  { system, user, maxTokens, sample, ...conversation }: ConversePrompt,
): Promise<Omit<Conversed, "toolCalling">> {
  const turn = await callTools({
    system,
    user,
    conversation,
    maxTokens: Math.max(maxTokens, NATIVE_REPLY_TOKENS),
    sample: { text: "", calls: sample ? [{ id: callId(conversation, 0), ...sample }] : [] },
    accepts: (reply) => isUsable(reply, conversation),
  });
  return { turn, refused: turn.calls.length === 0 && isRefusal(turn.text) };
}

async function byLine(model: LanguageModel, prompt: ConversePrompt): Promise<Omit<Conversed, "toolCalling">> {
  const reply = await model.write({
    ...linePrompt(prompt.system, prompt.user, prompt),
    maxTokens: prompt.maxTokens,
    sample: lineOf(prompt.sample ?? { name: "finish", args: {} }),
    accepts: (text) => readLine(text) !== undefined,
  });
  const call = readLine(reply);
  if (!call || call.name === "finish" || call.name === "refuse")
    return { turn: SILENT, refused: call?.name === "refuse" };
  return { turn: { text: "", calls: [{ id: callId(prompt, 0), ...call }] }, refused: false };
}

/**
 * The model's next turn in a conversation with tools, whatever its provider. One unreadable reply gets a reminder,
 * and a second is an error. A model whose server refuses tools is asked for lines of JSON.
 */
export async function converse(model: LanguageModel, prompt: ConversePrompt): Promise<Conversed> {
  const { callTools } = model;
  const toolCalling = callTools ? "native" : "json";
  const ask = (messages: Message[]): ReturnType<typeof byLine> =>
    callTools ? natively(callTools, { ...prompt, messages }) : byLine(model, { ...prompt, messages });
  try {
    const reply = await ask(prompt.messages).catch((error: unknown) => {
      if (!isKind(error, "unreadable")) throw error;
      return ask([...prompt.messages, { role: "user", text: REMINDERS[toolCalling] }]);
    });
    return { ...reply, toolCalling };
  } catch (error) {
    if (isKind(error, "refusal")) return { turn: SILENT, refused: true, toolCalling };
    if (callTools && isKind(error, "no_tools")) return converse({ ...model, callTools: undefined }, prompt);
    throw error;
  }
}
