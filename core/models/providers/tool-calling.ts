import { z } from "zod";
import { TrialError } from "../../util/errors.ts";
import { errorReplyOf } from "./http-faults.ts";

/** It has no default, which would rename the folder of every model's cached calls. */
export const toolCalling = z
  .enum(["native", "json"])
  .optional()
  .describe("native unless the server refuses tools; json asks for calls as lines of text");

/** As Ollama, vLLM, llama.cpp, OpenRouter, OpenAI and Gemini word it. Their statuses are 400, 404 and 500. */
const NO_TOOLS =
  /does not support (?:tools|function calling)|--enable-auto-tool-choice|tools param requires|unsupported param(?:eter)?: \W?tools|no endpoints found that support tool|(?:tools|tool use|(?:function|tool) calling)\W? (?:is|are) not (?:supported|enabled)/i;
/** The server could not parse its own model's call. Asking again would give the same one. */
const BAD_CALL = /^tool_use_failed$|error parsing tool call|failed to parse tool call/im;

/** The errors that only a request with tools can meet. */
export function toolError(model: string, error: unknown): TrialError | undefined {
  const { message, code, metadata } = errorReplyOf(error)?.error ?? {};
  const facts = [message, code, metadata?.raw].join("\n");
  if (BAD_CALL.test(facts)) return new TrialError("unreadable", `${model}: a tool call is malformed`);
  return NO_TOOLS.test(facts) ? new TrialError("no_tools", `${model}: the server refuses tools`) : undefined;
}
