import { z } from "zod";
import { compareText } from "../../../core/util/hash.ts";
import { isLookUp, isThinkingTool, operationFor, toSandboxCall } from "../tool-names.ts";
import { originOf, type RecordedCall } from "../trajectory.ts";
import { isFailure, objectIn } from "./failure.ts";
import { guessedFolder, relativeTo } from "./project-folder.ts";

const invocation = z.object({ name: z.string(), arguments: z.unknown().optional() });
const toolCall = z.preprocess(
  (call) => {
    // A custom tool takes one free text.
    const { id, custom } = objectIn(call) ?? {};
    const { name, input } = objectIn(custom) ?? {};
    return name === undefined ? call : { id, function: { name, arguments: { input } } };
  },
  z.object({ id: z.string().nullish(), function: invocation }),
);
const part = z
  .looseObject({ type: z.string().optional(), text: z.string().nullish() })
  .refine(
    ({ type }) => type !== "tool_use" && type !== "tool_result",
    "is a tool_use or tool_result block; give calls as tool_calls or function_call",
  );

/** No field for reasoning is named here, so none is read. */
export const message = z.object({
  role: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["system", "developer", "user", "assistant", "tool", "function"])),
  content: z
    .union([z.string(), z.array(part), z.record(z.string(), z.unknown()), z.number(), z.boolean()])
    .nullish()
    .transform((content) =>
      Array.isArray(content)
        ? content
            .flatMap(({ type = "text", text }) =>
              type.endsWith("text") && !/reason|summary/.test(type) ? (text ?? []) : [],
            )
            .join("\n")
        : asText(content ?? ""),
    ),
  tool_calls: z.array(toolCall).nullish(),
  function_call: invocation.nullish(),
  tool_call_id: z.string().nullish(),
  is_error: z.boolean().nullish(),
  status: z.unknown().optional(),
});
export type Message = z.infer<typeof message>;

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

/** A shell is often given `["bash", "-lc", line]`. */
function commandLine(words: unknown[]): string {
  const [shell, flag, line] = words.map(String);
  if (words.length === 3 && /sh$/.test(shell ?? "") && /^-l?c$/.test(flag ?? "")) return line ?? "";
  return words.map((word) => (/[\s;|&]/.test(String(word)) ? JSON.stringify(word) : word)).join(" ");
}

/** What an agent adds to the user's words. It is the same in every log, and would make all requests look alike. */
const ADDED =
  /^# AGENTS\.md instructions for [^\n]*|<(environment_context|environment_details|system[-_]reminder|user_instructions|INSTRUCTIONS|user_info|additional_data)>.*?(?:<\/\1>|$(?!.))|<\/?(?:task|user_query)>/gms;

const invocationsOf = ({ tool_calls, function_call }: Message): NonNullable<Message["tool_calls"]> =>
  tool_calls?.length ? tool_calls : function_call ? [{ function: function_call }] : [];

/** Look-ups that were made at once have no order of their own, so they get the same one in every log. */
function inOrder(calls: RecordedCall[]): RecordedCall[] {
  return calls.every(({ tool }) => isLookUp(tool)) ? calls.toSorted((a, b) => compareText(a.tool, b.tool)) : calls;
}

/** The request is what the user said before the first call. Of the assistant's messages only the calls are read. */
export function conversationOf(
  messages: Message[],
  given: string | undefined,
): { request: string; calls: RecordedCall[]; cwd?: string } {
  const cwd =
    given ??
    guessedFolder(
      messages.flatMap(({ role, content }) => (/^(?:system|developer|user)$/.test(role) ? content : [])).join("\n"),
      messages
        .flatMap(invocationsOf)
        .flatMap((call) => Object.entries(objectIn(call.function.arguments) ?? {}))
        .map(([name, value]) => [name, asText(value)]),
    );
  const local = relativeTo(cwd);
  const asked: string[] = [];
  const calls: RecordedCall[] = [];
  let waiting: { id?: string | null; call: RecordedCall; isValid: boolean }[] = [];

  for (const current of messages) {
    if (current.role === "user" && calls.length === 0) asked.push(local(current.content.replace(ADDED, "")));
    if (current.role === "tool" || current.role === "function") {
      const answered = waiting.find(({ id }) => !id || !current.tool_call_id || id === current.tool_call_id);
      if (!answered) continue;
      answered.call.result = local(current.content);
      answered.call.failed = !answered.isValid || isFailure(current, answered.call.tool);
      waiting = waiting.filter((other) => other !== answered);
    }
    const invoked = invocationsOf(current);
    if (current.role !== "assistant" || invoked.length === 0) continue;
    const made = invoked.map(({ id, function: { name, arguments: written } }) => {
      const parsed = objectIn(written || {});
      const texts = Object.entries(parsed ?? {})
        .filter(([, value]) => value !== null)
        .map(([key, value]) => [
          key,
          local(Array.isArray(value) && operationFor(name) === "run_shell" ? commandLine(value) : asText(value)),
        ]);
      const { tool, args } = toSandboxCall(name, Object.fromEntries(texts));
      // A call is not known to have worked until its answer comes.
      const call: RecordedCall = { tool, args, failed: true, origin: originOf(tool, args) };
      return { id, call, isValid: parsed !== undefined };
    });
    // Some logs give each of several parallel calls a message of its own.
    waiting = [...made, ...waiting.filter(({ id }) => id)];
    calls.push(...inOrder(made.map(({ call }) => call).filter(({ tool }) => !isThinkingTool(tool))));
  }
  return { request: asked.join("\n").trim(), calls, cwd };
}
