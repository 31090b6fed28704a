import { z } from "zod";
import { inSandboxTerms, isThinkingTool, operationFor } from "../../harness/distill/tool-names.ts";
import { originOf, type RecordedCall } from "../../harness/distill/trajectory.ts";

const invocation = z.object({ name: z.string(), arguments: z.unknown().optional() });
const part = z
  .looseObject({ type: z.string().optional(), text: z.string().optional() })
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
  tool_calls: z.array(z.object({ id: z.string().nullish(), function: invocation })).nullish(),
  function_call: invocation.nullish(),
  tool_call_id: z.string().nullish(),
  is_error: z.boolean().nullish(),
  status: z.unknown().optional(),
});
export type Message = z.infer<typeof message>;

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

function objectIn(value: unknown): Record<string, unknown> | undefined {
  try {
    return z.record(z.string(), z.unknown()).parse(typeof value === "string" ? JSON.parse(value) : value);
  } catch {
    return undefined;
  }
}

function isFailure({ is_error, status, content }: Message): boolean {
  if (typeof is_error === "boolean") return is_error;
  const { error, exit_code, exitCode, returncode, success, ok } = objectIn(content) ?? {};
  return (
    status === "error" ||
    Boolean(error || Number(exit_code ?? exitCode ?? returncode)) ||
    (success ?? ok) === false ||
    /^\s{0,9}(?:\w{0,30}error\b|fatal:|traceback \(|npm err|exit (?:code|status):? [1-9])/i.test(content)
  );
}

/** A shell is often given `["bash", "-lc", line]`. */
function commandLine(words: unknown[]): string {
  const [shell, flag, line] = words.map(String);
  if (words.length === 3 && /sh$/.test(shell ?? "") && /^-l?c$/.test(flag ?? "")) return line ?? "";
  return words.map((word) => (/[\s;|&]/.test(String(word)) ? JSON.stringify(word) : word)).join(" ");
}

const PROJECT =
  /^((?:\/(?:home|Users)\/[^/]+|\/root)(?:\/[^/.][^/]*){1,6}?)\/(?:(?:src|tests?|docs)\/|README|CHANGELOG|package\.json|pyproject\.toml)/;

/** For a log that gives no `cwd`: the folder under a home in which a call met one of a project's usual files. */
function projectFolder(messages: Message[]): string | undefined {
  return messages
    .flatMap(invocationsOf)
    .flatMap((call) => Object.values(objectIn(call.function.arguments) ?? {}))
    .map((value) => PROJECT.exec(asText(value).slice(0, 500))?.[1])
    .find(Boolean);
}

const invocationsOf = ({ tool_calls, function_call }: Message): NonNullable<Message["tool_calls"]> =>
  tool_calls?.length ? tool_calls : function_call ? [{ function: function_call }] : [];

/** The request is what the user said before the first call. Of the assistant's messages only the calls are read. */
export function conversationOf(
  messages: Message[],
  cwd: string | undefined,
): { request: string; calls: RecordedCall[] } {
  const root = (cwd ?? projectFolder(messages))?.replace(/[\\/]$/, "");
  const local = (text: string): string => (root ? text.replaceAll(`${root}/`, "").replaceAll(`${root}\\`, "") : text);
  const asked: string[] = [];
  const calls: RecordedCall[] = [];
  let waiting: { id?: string | null; call: RecordedCall; isValid: boolean }[] = [];

  for (const current of messages) {
    if (current.role === "user" && calls.length === 0) asked.push(local(current.content));
    if (current.role === "tool" || current.role === "function") {
      const answered = waiting.find(({ id }) => !id || !current.tool_call_id || id === current.tool_call_id);
      if (!answered) continue;
      Object.assign(answered.call, { result: local(current.content), failed: !answered.isValid || isFailure(current) });
      waiting = waiting.filter((other) => other !== answered);
    }
    const invoked = invocationsOf(current);
    if (current.role !== "assistant" || invoked.length === 0) continue;
    waiting = invoked.map(({ id, function: { name, arguments: written } }) => {
      const given = objectIn(written || {});
      const texts = Object.entries(given ?? {})
        .filter(([, value]) => value !== null)
        .map(([key, value]) => [
          key,
          local(Array.isArray(value) && operationFor(name) === "run_shell" ? commandLine(value) : asText(value)),
        ]);
      const { tool, args } = inSandboxTerms(name, Object.fromEntries(texts));
      // A call is not known to have worked until its answer comes.
      const call: RecordedCall = { tool, args, failed: true, origin: originOf(tool, args) };
      if (!isThinkingTool(name)) calls.push(call);
      return { id, call, isValid: given !== undefined };
    });
  }
  return { request: asked.join("\n"), calls };
}
