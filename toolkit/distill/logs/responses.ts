import { z } from "zod";
import { asText, type Entry, fieldOf, type LogEvent, parsed, textOf } from "./events.ts";
import { messageEvents } from "./messages.ts";

const text = z.string().nullish();
const item = z.looseObject({
  type: z.string(),
  id: text,
  call_id: text,
  name: text,
  namespace: text,
  status: text,
  action: z.record(z.string(), z.unknown()).nullish(),
});
const patchOperation = z.object({ operation: z.object({ type: z.string(), path: z.string(), diff: text }) });
const shellOutputs = z.object({
  output: z.array(
    z.object({ stdout: z.string(), stderr: z.string(), outcome: z.object({ exit_code: z.int().optional() }) }),
  ),
});

function callOf(entry: Entry, given: z.infer<typeof item>): { name: string; input: unknown } {
  const { type, name, namespace, action } = given;
  const { command, commands, working_directory, env } = action ?? {};
  if (type === "local_shell_call") return { name: "local_shell", input: { command, working_directory, env } };
  if (type === "shell_call") return { name: "shell", input: { command: [commands].flat().join("\n") } };
  if (type === "apply_patch_call") {
    const { type: change, path, diff } = parsed(patchOperation, entry).operation;
    const header = change === "delete_file" ? "Delete" : change === "create_file" ? "Add" : "Update";
    return { name: "apply_patch", input: { input: `*** Begin Patch\n*** ${header} File: ${path}\n${diff ?? ""}` } };
  }
  const { type: _, sources: __, ...details } = action ?? { queries: given.queries, code: given.code };
  return {
    name: name ? `${namespace?.replace(/_*$/, "__") ?? ""}${name}` : type.replace(/_call$/, ""),
    input: type === "custom_tool_call" ? { input: given.input } : (given.arguments ?? details),
  };
}

function outputOf(entry: Entry, { type, output }: z.infer<typeof item>): string {
  if (type !== "shell_call_output") return textOf(output);
  const outputs = parsed(shellOutputs, entry).output;
  // A command that timed out has no exit code.
  const exit_code = outputs.map(({ outcome }) => outcome.exit_code ?? -1).find((code) => code !== 0) ?? 0;
  return asText({ output: outputs.map(({ stdout, stderr }) => stdout + stderr).join("\n"), metadata: { exit_code } });
}

/** The server runs these, and the call's own item says how it went. */
const HOSTED = /^(?:web_search|file_search|code_interpreter|image_generation|mcp)_call$/;

/** One item of OpenAI's Responses API, or a message of any API. Reasoning, compaction and the like give no event. */
export function itemEvents(entry: Entry): LogEvent[] {
  const type = fieldOf(entry.value, "type");
  if (type === undefined || type === "message" || fieldOf(entry.value, "role")) return messageEvents(entry);
  const given = parsed(item, entry);
  const id = given.call_id ?? given.id;
  const hasFailed = given.status === "failed" || given.status === "incomplete" || Boolean(given.error);
  if (given.type.endsWith("_call_output"))
    return [{ kind: "result", id, content: outputOf(entry, given), isError: hasFailed || undefined }];
  if (!given.type.endsWith("_call")) return [];
  const call: LogEvent = { kind: "call", id, ...callOf(entry, given) };
  if (!HOSTED.test(given.type)) return [call];
  return [call, { kind: "result", id, content: textOf(given.output), isError: hasFailed }];
}

export const isItem = (value: unknown): boolean =>
  fieldOf(value, "role") !== undefined || /^reasoning$|_call(?:_output)?$/.test(String(fieldOf(value, "type")));
