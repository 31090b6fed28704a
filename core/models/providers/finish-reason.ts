import { TrialError } from "../../util/errors.ts";
import { Retryable } from "../provider.ts";

// Finish reasons of Gemini, OpenAI and compatible servers. Gateways forward them, so any server may send any.
const FINISHED = /^(?:stop|eos|eos_token|stop_sequence|end_turn)$/i;
const FILTERED =
  /^(?:content_filter|guardrail_intervened|sensitive|safety|recitation|blocklist|prohibited_content|spii|model_armor)/i;
const CUT_OFF = /^(?:length|max_tokens|model_length|model_context_window_exceeded)$/i;
const FAILED = /^(?:error|abort|cancelled|insufficient_system_resource)/i;

/** The reason is stored in a row, so it is shortened and stripped of punctuation. */
const shown = (reason: string): string => reason.replace(/\W+/g, " ").slice(0, 40);

export function finishError(model: string, reason = ""): Error | undefined {
  if (FILTERED.test(reason)) return new TrialError("filtered", `${model}: the provider's filter gave ${shown(reason)}`);
  if (reason === "refusal") return new TrialError("refusal", `${model} refused`);
  if (CUT_OFF.test(reason))
    return new TrialError(
      "cut_off",
      `${model}: the reply reached its token limit; its thinkingTokens option adds room`,
    );
  return FAILED.test(reason) ? new Retryable(`the server broke off its reply (${shown(reason)})`) : undefined;
}

/** A reply's text, if the model finished normally. A truncated reply could be the start of a different answer. */
export function finishedText(model: string, reason: string | undefined, text: string | undefined): string {
  if (!FINISHED.test(reason ?? "")) {
    const given = reason ? `the finish reason ${shown(reason)}` : "no finish reason";
    throw finishError(model, reason) ?? new TrialError("unreadable", `${model}: the reply has ${given}`);
  }
  if (text === undefined) throw new TrialError("unreadable", `${model}: the reply holds no text`);
  return text;
}
