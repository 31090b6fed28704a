import { InputError, RunStopped, TrialError } from "../../util/errors.ts";
import { causesOf, codeOf, Unreachable } from "../http.ts";
import { Retryable } from "../provider.ts";
import { ErrorReply } from "./api-fetch.ts";

export interface Account {
  model: string;
  keyVariable: string;
  key: string | undefined;
}

const FILTERED = /\b(?:content_filter|content_policy_violation|invalid_prompt)\b|input was flagged|^Request blocked:/im;
const BAD_KEY = /API_KEY_INVALID|API key (?:not valid|expired)/;
const NO_CREDIT =
  /insufficient[_ ](?:quota|balance|credits)|credit balance is too low|specified API usage limits|(?:key|budget) limit exceeded/i;
/** A limit for the minute passes, but the day's does not, nor a tier's limit of zero. */
const LASTING_RATE_LIMIT = /PerDay|limit: 0\b|spending cap|credits are depleted/;
const TOO_LONG =
  /context[ _](?:length|size|window|limit)|(?:prompt|input) is too long|maximum (?:prompt length|number of tokens)|too many tokens|token count.{0,40}exceeds|model token limit|reduce the length of the messages|`inputs` tokens \+/i;

/** By the word with which a server names the setting that it refuses. None is dropped unasked: each changes answers. */
const CURES: [RegExp, string][] = [
  [/temperature/i, "To send no temperature, add ?temperature=null to --model, or `temperature: null` in --config."],
  [/reasoning.?effort/i, "Change or remove its reasoningEffort option."],
  [/thinking.?(?:level|budget)/i, "Change or remove its thinkingLevel or thinkingBudget option."],
  [/max_(?:completion_)?tokens/i, "If the token limit is too high, lower its thinkingTokens option."],
];

export const notAReply = (): Retryable => new Retryable("the server's reply is not in the API's form");

/** The SDKs wrap what their `fetch` throws. */
export const errorReplyOf = (error: unknown): ErrorReply | undefined =>
  causesOf(error).find((cause) => cause instanceof ErrorReply);

/** What an SDK's failure means for a run. */
export function classify(account: Account, error: unknown): Error {
  const reply = errorReplyOf(error);
  if (reply) return classifyReply(account, reply);
  if (error instanceof SyntaxError) return notAReply();
  const known = causesOf(error).find((cause) => cause instanceof InputError || cause instanceof Unreachable);
  if (known instanceof InputError) return known;
  return new Retryable(`no reply from the server (${known?.message ?? codeOf(error)})`);
}

/** A server's own words reach the terminal only, and never with the key. */
function classifyReply({ model, key, keyVariable }: Account, { status, headers, error }: ErrorReply): Error {
  const { metadata } = error;
  const message = [error.message, metadata?.raw].join("\n").trim();
  const said = (key ? message.replaceAll(key, "[key]") : message).replace(/[\s\p{Cc}]+/gu, " ").slice(0, 400);
  // Not the whole body, which may quote the prompt: a skill's words must not decide what an error is.
  const facts = [message, error.code, error.type, metadata?.error_type, JSON.stringify(error.details)].join("\n");

  if (FILTERED.test(facts) || (status === 403 && metadata?.reasons))
    return new TrialError("filtered", `${model}: the provider's filter blocked the prompt`);
  // The reply to a bad key quotes part of it.
  if (status === 401 || BAD_KEY.test(facts))
    return new InputError(`${model}: the server refused the key. Check ${keyVariable}.`);
  const overLimit = (status === 429 && LASTING_RATE_LIMIT.test(facts)) || (status === 403 && metadata?.limit_source);
  if (status === 402 || overLimit || NO_CREDIT.test(facts))
    return new RunStopped(`${model}: the quota is spent (${said})`);
  // A request above the account's tokens a minute gets a 429 that no wait cures.
  const tooLarge = status === 413 || (status === 429 && /Request too large/.test(facts));
  if (!tooLarge && (status >= 500 || [408, 409, 429].includes(status))) {
    const seconds = /"retryDelay":"([\d.]+)s"/.exec(facts)?.[1];
    return new Retryable(`HTTP ${status}`, seconds === undefined ? retryAfterMs(headers) : Number(seconds) * 1000);
  }
  if (tooLarge || TOO_LONG.test(facts)) {
    return new TrialError(
      "too_long",
      `${model}: the prompt is too long for the server; lower its contextTokens option`,
    );
  }
  if (status === 404) return new InputError(`${model}: unknown model, or a wrong base URL (${said})`);
  if (status === 403) return new InputError(`${model}: the key in ${keyVariable} may not use this model (${said})`);
  const cure = CURES.find(([setting]) => setting.test(message))?.[1];
  const advice = cure ? `. ${cure}` : "";
  return new InputError(`${model}: the server refused the request with HTTP ${status} (${said})${advice}`);
}

/** `Retry-After` holds seconds or a date. */
export function retryAfterMs(headers: Headers): number | undefined {
  const [exact, plain] = [headers.get("retry-after-ms"), headers.get("retry-after")];
  const delays = [
    exact ? Number(exact) : Number.NaN,
    plain ? Number(plain) * 1000 : Number.NaN,
    Date.parse(plain ?? "") - Date.now(),
  ];
  return delays.find(Number.isFinite);
}
