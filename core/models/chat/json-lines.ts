import { z } from "zod";
import { orUndefined } from "../../util/errors.ts";
import type { Conversation, Message, Tool, ToolCall } from "./messages.ts";

const action = z.object({ tool: z.string(), args: z.record(z.string(), z.unknown()).nullish() });

/** The first JSON object in a reply that has the form of a call. */
export function readLine(reply: string): Omit<ToolCall, "id"> | undefined {
  const start = reply.indexOf("{");
  // The object may end at any later brace.
  const parts = start === -1 ? [] : reply.slice(start).split(/(?<=\})/, 64);
  const readTo = (last: number) => action.parse(JSON.parse(parts.slice(0, last + 1).join("")));
  const found = parts.map((_, last) => orUndefined(() => readTo(last))).find(Boolean);
  return found && { name: found.tool, args: found.args ?? {} };
}

export const lineOf = ({ name, args }: Omit<ToolCall, "id">): string => JSON.stringify({ tool: name, args });

const schema = z.object({
  properties: z.record(z.string(), z.unknown()).catch({}),
  required: z.array(z.string()).catch([]),
});

function signatureOf({ name, description, parameters }: Tool): string {
  const { properties, required } = schema.parse(parameters);
  const names = Object.keys(properties).map((key) => (required.includes(key) ? key : `${key}?`));
  return `${name}(${names.join(", ")})${description ? `: ${description}` : ""}`;
}

function historyOf(message: Message): string[] {
  if (message.role !== "tool") return message.text ? [`(${message.role}: ${message.text})`] : [];
  // With the result on the call's line, a small model makes one up after each call of its own.
  return [lineOf(message.call), `(result: ${message.failed ? message.text : JSON.stringify(message.text)})`];
}

/** A conversation as one prompt, for a model that has no tool calling of its own. */
export function linePrompt(
  system: string,
  user: string,
  { tools, messages }: Conversation,
): { system: string; user: string; opening: string } {
  return {
    system: `${system}
Tools:
${tools.map(signatureOf).join("\n")}
Reply with one line of JSON and nothing else, in the form {"tool": "NAME", "args": {"ARGUMENT": "VALUE"}}.
When you are done, reply {"tool": "finish"}. If you will not go on, reply {"tool": "refuse"}.`,
    user: `${user}\n\n# Your calls so far\n${messages.flatMap(historyOf).join("\n") || "None."}\n\nYour next line of JSON:`,
    opening: '{"tool": "',
  };
}
